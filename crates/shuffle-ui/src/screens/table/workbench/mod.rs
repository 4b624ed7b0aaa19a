//! The tools that answer the reverse questions: how to get to an order, and how to get back.

use leptos::prelude::*;

#[component]
pub fn Solver() -> impl IntoView {}

#[component]
pub fn Ending() -> impl IntoView {}

#[component]
pub fn WayBack() -> impl IntoView {}

#[component]
pub fn Route() -> impl IntoView {}

#[component]
pub fn Slips() -> impl IntoView {}
