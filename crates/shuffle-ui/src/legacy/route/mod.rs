mod link;

pub use link::{Link, Screen, named};

pub use crate::route::History;

#[derive(Clone, Copy)]
pub struct Router(crate::route::Router);

impl Router {
    pub fn current() -> Self {
        Self(crate::route::use_router())
    }

    pub fn follow(self, open: impl Fn(&Link) + 'static) {
        let screen = leptos::prelude::untrack(|| self.0.screen());
        self.0.follow(move |link| {
            if link.screen() == screen {
                open(&Link::parse(&link.to_string()).unwrap());
            }
        });
    }

    pub fn show(self, link: &Link, history: History) {
        self.0.show(&crate::route::Link::parse(&link.to_string()).unwrap(), history);
    }

    pub fn open(link: &Link) {
        crate::platform::address::go(&link.to_string());
    }
}
