//! Effects and memos that share their machinery. Leptos compiles its own afresh for each closure, at about 1 kB each.

use leptos::prelude::*;

/// As `Effect::new`.
pub fn effect<T: 'static, M>(mut run: impl EffectFunction<T, M> + 'static) {
    fn start(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    let mut last = None;
    start(Box::new(move || last = Some(run.run(last.take()))));
}

/// As `Memo::new`.
pub fn memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    #[inline(never)]
    fn start<T: PartialEq + Send + Sync + 'static>(compute: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    start(Box::new(compute))
}
