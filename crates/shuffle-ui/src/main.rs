//! Dovetail's page: a Leptos app, rendered in the browser.

mod app;
mod screens;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
    platform::page::remove_loading_page();
}
