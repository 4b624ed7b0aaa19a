//! The Table's moves, searches and drills, against the reference values and against brute force.

mod deals;
mod moves;
mod orders;
mod routes;
mod stacks;
mod trainer;
mod workbench;
