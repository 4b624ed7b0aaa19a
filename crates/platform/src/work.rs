//! A job that follows its inputs. A `LocalResource` lets each run finish; this drops it, and can be stopped.

use std::{any::Any, marker::PhantomData, ops::Deref, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use shuffle_worker::Job;

use super::worker::{WorkError, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is no job.
    Idle,
    Running,
    Done,
    Stopped,
    Failed,
}

/// What has come of a job. No answer is ever given for inputs other than those that it was made from.
pub struct Work<J>(Task, PhantomData<fn() -> J>);

pub struct Finished<J: Job> {
    pub job: J,
    pub output: J::Output,
}

/// The part of a [`Work`] that is the same for every kind of job, and so is compiled once.
#[derive(Clone, Copy)]
pub struct Task {
    request: Memo<Option<Request>>,
    run: RwSignal<Option<Run>>,
    finished: RwSignal<Option<(Request, Answer)>>,
    worker: StoredValue<Worker, LocalStorage>,
}

/// A job's `Progress`, or its [`Finished`].
type Answer = Arc<dyn Any + Send + Sync>;

#[derive(Clone)]
struct Request {
    bytes: Arc<[u8]>,
    job: Arc<dyn AnyJob>,
}

struct Run {
    request: Request,
    status: Status,
    progress: Option<Answer>,
}

trait AnyJob: Send + Sync {
    fn name(&self) -> &'static str;
    fn progress(&self, frame: &[u8]) -> Option<Answer>;
    fn finished(&self, frame: &[u8]) -> Option<Answer>;
}

/// Runs the job that `job` gives, and again whenever that changes, for as long as the calling component lives.
pub fn use_work<J: Job + Clone>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Work<J> {
    let request = move || job().map(|job| Request { bytes: shuffle_worker::request(&job).into(), job: Arc::new(job) });
    Work(Task::start(Box::new(request)), PhantomData)
}

impl<J: Job> Work<J> {
    /// What the present job last reported. It stays when the job is stopped.
    pub fn progress(self) -> Option<J::Progress>
    where
        J::Progress: Clone,
    {
        self.0.progress()?.downcast_ref().cloned()
    }

    /// The present job's result.
    pub fn output(self) -> Option<J::Output>
    where
        J::Output: Clone,
    {
        self.0.output()?.downcast_ref().map(|finished: &Finished<J>| finished.output.clone())
    }

    /// The last result with the job that it came from, to keep a chart in view while the next is made.
    pub fn latest(self) -> Option<Arc<Finished<J>>> {
        self.0.latest()?.downcast().ok()
    }
}

impl Task {
    fn start(request: Box<dyn Fn() -> Option<Request> + Send + Sync>) -> Self {
        let task = Self {
            request: Memo::new(move |_| request()),
            run: RwSignal::new(None),
            finished: RwSignal::new(None),
            worker: StoredValue::new_local(Worker::default()),
        };
        Effect::new(move || {
            task.request.track();
            task.restart();
        });
        on_cleanup(move || task.worker.read_value().give_up());
        task
    }

    pub fn status(self) -> Status {
        match (&*self.request.read(), &*self.run.read()) {
            (None, _) => Status::Idle,
            (Some(request), Some(run)) if run.request == *request => run.status,
            _ => Status::Running,
        }
    }

    pub fn stop(self) {
        self.worker.read_value().give_up();
        if let Some(run) = self.run.write().as_mut().filter(|run| run.status == Status::Running) {
            run.status = Status::Stopped;
        }
    }

    /// Runs the present job from its start.
    pub fn restart(self) {
        let (request, worker) = (self.request.get_untracked(), self.worker.get_value());
        worker.stop();
        self.run.set(request.clone().map(|request| Run { request, status: Status::Running, progress: None }));
        let Some(request) = request else { return };
        spawn_local(async move {
            let Request { bytes, job } = &request;
            let mut report = |frame: &[u8]| self.note(&request, Status::Running, job.progress(frame));
            match worker.exchange(job.name(), bytes.to_vec(), &mut report).await.map(|frame| job.finished(&frame[1..]))
            {
                Ok(Some(finished)) => {
                    self.note(&request, Status::Done, None);
                    self.finished.try_set(Some((request, finished)));
                }
                Ok(None) | Err(WorkError::Failed) => self.note(&request, Status::Failed, None),
                Err(WorkError::Dropped) => {}
            }
        });
    }

    fn note(self, request: &Request, status: Status, progress: Option<Answer>) {
        self.run.try_update(|run| {
            if let Some(run) = run.as_mut().filter(|run| run.request == *request && run.status == Status::Running) {
                (run.status, run.progress) = (status, progress.or(run.progress.take()));
            }
        });
    }

    fn progress(self) -> Option<Answer> {
        let request = self.request.read();
        self.run.read().as_ref().filter(|run| Some(&run.request) == request.as_ref())?.progress.clone()
    }

    fn output(self) -> Option<Answer> {
        let request = self.request.read();
        self.finished.get().filter(|(asked, _)| Some(asked) == request.as_ref()).map(|(_, finished)| finished)
    }

    fn latest(self) -> Option<Answer> {
        self.finished.get().map(|(_, finished)| finished)
    }
}

impl<J: Job + Clone> AnyJob for J {
    fn name(&self) -> &'static str {
        J::NAME
    }

    fn progress(&self, frame: &[u8]) -> Option<Answer> {
        Some(Arc::new(postcard::from_bytes::<J::Progress>(frame).ok()?))
    }

    fn finished(&self, frame: &[u8]) -> Option<Answer> {
        Some(Arc::new(Finished { job: self.clone(), output: postcard::from_bytes(frame).ok()? }))
    }
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl<J> Deref for Work<J> {
    type Target = Task;

    fn deref(&self) -> &Task {
        &self.0
    }
}

impl<J> From<Work<J>> for Task {
    fn from(work: Work<J>) -> Self {
        work.0
    }
}

impl<J> From<Work<J>> for Signal<Status> {
    fn from(work: Work<J>) -> Self {
        work.0.into()
    }
}

impl From<Task> for Signal<Status> {
    fn from(task: Task) -> Self {
        Self::derive(move || task.status())
    }
}

impl<J> Clone for Work<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J> Copy for Work<J> {}
