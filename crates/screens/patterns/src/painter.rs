//! Has the worker paint what the state describes. One job runs at a time, so a burst of changes costs only its last.

use std::{rc::Rc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use platform::{
    picture::Photo,
    worker::{WorkError, Worker},
};
use shuffle_worker::patterns::{Compute, Facts, Paint, Picture, Sheet, Source, Stage, Subject};

use super::{
    camera::{Camera, Zoom},
    captions,
    state::State,
};

/// How long a frame may take before the user is told.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, PartialEq)]
struct Request {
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

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Idle,
    Painting,
    Slow,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Painter {
    /// The canvas, once it has been laid out.
    pub stage: RwSignal<Option<Stage>>,
    pub frame: RwSignal<Option<Rc<Frame>>, LocalStorage>,
    pub status: RwSignal<Status>,
    /// Whether the frame is behind the state.
    pub is_behind: Memo<bool>,
    /// What the worker was last asked for.
    asked: StoredValue<Option<Request>, LocalStorage>,
    worker: StoredValue<Worker, LocalStorage>,
}

pub fn use_painter(state: State) -> Painter {
    let (stage, frame) = (RwSignal::new(None), RwSignal::new_local(None::<Rc<Frame>>));
    let wanted = move || {
        let (picture, zoom) = (state.settings.read().picture(), state.zoom().get());
        Some(Request { picture, photo: state.photo.get(), stage: stage.get()?, zoom })
    };
    let painter = Painter {
        stage,
        frame,
        status: RwSignal::new(Status::Idle),
        is_behind: Memo::new(move |_| frame.get().is_none_or(|frame| Some(&frame.request) != wanted().as_ref())),
        asked: StoredValue::new_local(None),
        worker: StoredValue::new_local(Worker::default()),
    };
    Effect::new(move || {
        if matches!(painter.status.get(), Status::Idle | Status::Failed)
            && let Some(request) = wanted()
            && painter.asked.read_value().as_ref() != Some(&request)
        {
            painter.start(request);
        }
    });
    on_cleanup(move || painter.worker.read_value().give_up());
    painter
}

impl Painter {
    pub fn caption(self) -> String {
        self.frame.get().map(|frame| captions::caption(frame.request.picture, frame.facts)).unwrap_or_default()
    }

    /// Drops a frame that is on its way, and asks afresh.
    pub fn try_again(self) {
        self.worker.read_value().give_up();
        self.asked.set_value(None);
        self.status.notify();
    }

    fn start(self, request: Request) {
        self.asked.set_value(Some(request.clone()));
        self.status.set(Status::Painting);
        let (worker, before) = (self.worker.get_value(), self.frame.get_untracked());
        let give_notice = move || {
            if self.status.try_get_untracked() == Some(Status::Painting) {
                self.status.set(Status::Slow);
            }
        };
        let too_slow = set_timeout_with_handle(give_notice, PATIENCE);
        spawn_local(async move {
            let painted = paint(&worker, request, before).await;
            too_slow.iter().for_each(TimeoutHandle::clear);
            self.status.try_set(if matches!(painted, Err(WorkError::Failed)) { Status::Failed } else { Status::Idle });
            if let Ok(frame) = painted {
                self.frame.try_set(Some(Rc::new(frame)));
            }
        });
    }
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
