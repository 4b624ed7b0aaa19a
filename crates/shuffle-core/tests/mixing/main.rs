//! How well riffles mix, against the reference values and against brute force.

mod alike;
mod brute_force;
mod reference;
