//! Has the worker paint what the state describes. One job runs at a time, so a burst of changes costs only its last.

use std::rc::Rc;

use leptos::prelude::*;
use platform::{
    picture::Photo,
    worker::{WorkError, Worker},
};
use shuffle_worker::patterns::{Compute, Facts, Paint, Picture, Sheet, Source, Stage, Subject};
use store::remembered;

use super::{
    camera::{Camera, Zoom},
    state::State,
    words,
};

#[derive(Clone, PartialEq)]
pub struct Request {
    picture: Picture,
    photo: Option<Photo>,
    stage: Stage,
    zoom: Zoom,
}

pub struct Frame {
    request: Request,
    subject: Subject,
    pub facts: Facts,
    pub sheet: Sheet,
}

#[derive(Clone, Copy)]
pub struct Frames {
    /// The canvas, once it has been laid out.
    pub stage: RwSignal<Option<Stage>>,
    /// The user's own picture. It lasts until the page is closed.
    pub photo: RwSignal<Option<Photo>, LocalStorage>,
    pub latest: LocalResource<Result<Option<Rc<Frame>>, WorkError>>,
    /// Whether the latest frame is behind the state.
    pub is_busy: Memo<bool>,
    pub caption: Memo<String>,
}

pub fn provide_frames(state: RwSignal<State>) -> Frames {
    let (stage, photo) = (RwSignal::new(None), remembered(|| RwSignal::new_local(None)));
    let look = Memo::new(move |_| state.with(|state| (state.picture(), state.zoom_of(state.view))));
    let request = move || {
        let (picture, zoom) = look.get();
        Some(Request { picture, photo: photo.get(), stage: stage.get()?, zoom })
    };
    let (worker, last) = (Worker::default(), StoredValue::new_local(None::<Rc<Frame>>));
    let latest = LocalResource::new(move || {
        let (worker, request, before) = (worker.clone(), request(), last.get_value());
        async move {
            let Some(request) = request else { return Ok(None) };
            let frame = Rc::new(paint(&worker, request, before).await?);
            last.try_set_value(Some(frame.clone()));
            Ok(Some(frame))
        }
    });
    let frame = move || latest.get()?.ok()?;
    let frames = Frames {
        stage,
        photo,
        latest,
        is_busy: Memo::new(move |_| frame().is_none_or(|frame| Some(&frame.request) != request().as_ref())),
        caption: Memo::new(move |_| {
            frame().map(|frame| words::caption(frame.request.picture, frame.facts)).unwrap_or_default()
        }),
    };
    provide_context(frames);
    frames
}

async fn paint(worker: &Worker, request: Request, before: Option<Rc<Frame>>) -> Result<Frame, WorkError> {
    let same =
        before.filter(|before| (before.request.picture, &before.request.photo) == (request.picture, &request.photo));
    let (subject, facts) = match same {
        Some(before) => (before.subject.clone(), before.facts),
        None => {
            let job = Compute(subject(request.picture, request.photo.as_ref()));
            let facts = worker.run(&job, drop).await?;
            (job.0, facts)
        }
    };
    let camera = Camera { stage: request.stage, cells: facts.size, zoom: request.zoom };
    let job = Paint(subject, request.stage, camera.placement());
    let sheet = worker.run(&job, drop).await?;
    Ok(Frame { request, subject: job.0, facts, sheet })
}

pub fn subject(picture: Picture, photo: Option<&Photo>) -> Subject {
    let pixels = match (picture, photo) {
        (Picture::Square(square), Some(photo)) if square.source == Source::Photo => photo.pixels(square.side),
        _ => None,
    };
    Subject { picture, photo: pixels.unwrap_or_default() }
}

impl Frames {
    pub fn frame(self) -> Option<Rc<Frame>> {
        self.latest.get()?.ok()?
    }
}
