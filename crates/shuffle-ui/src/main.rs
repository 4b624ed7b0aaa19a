//! Dovetail's page: a Leptos app, rendered in the browser.
#![allow(dead_code, unused_imports)]

mod app;
mod legacy;
mod platform;
mod route;
mod saved;
mod screens;
mod widgets;
mod words;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
    platform::page::remove_loading_page();
}
