//! A job that follows its inputs. A `LocalResource` lets each run finish; this drops it, and can be stopped.

use std::sync::Arc;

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
pub struct Work<J: Job> {
    job: Memo<Option<J>>,
    run: RwSignal<Option<Run<J>>>,
    finished: RwSignal<Option<Arc<Finished<J>>>>,
    worker: StoredValue<Worker, LocalStorage>,
}

pub struct Finished<J: Job> {
    pub job: J,
    pub output: J::Output,
}

struct Run<J: Job> {
    job: J,
    status: Status,
    progress: Option<J::Progress>,
}

/// Runs the job that `job` gives, and again whenever that changes, for as long as the calling component lives.
pub fn use_work<J: Job + Clone + PartialEq>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Work<J> {
    let work = Work {
        job: Memo::new(move |_| job()),
        run: RwSignal::new(None),
        finished: RwSignal::new(None),
        worker: StoredValue::new_local(Worker::default()),
    };
    Effect::new(move || {
        work.job.track();
        work.restart();
    });
    on_cleanup(move || work.worker.read_value().stop());
    work
}

impl<J: Job + Clone + PartialEq> Work<J> {
    pub fn status(self) -> Status {
        match (&*self.job.read(), &*self.run.read()) {
            (None, _) => Status::Idle,
            (Some(job), Some(run)) if run.job == *job => run.status,
            _ => Status::Running,
        }
    }

    /// What the present job last reported. It stays when the job is stopped.
    pub fn progress(self) -> Option<J::Progress>
    where
        J::Progress: Clone,
    {
        let job = self.job.read();
        self.run.read().as_ref().filter(|run| Some(&run.job) == job.as_ref())?.progress.clone()
    }

    /// The present job's result.
    pub fn output(self) -> Option<J::Output>
    where
        J::Output: Clone,
    {
        self.latest().filter(|latest| Some(&latest.job) == self.job.read().as_ref()).map(|latest| latest.output.clone())
    }

    /// The last result with the job that it came from, to keep a chart in view while the next is made.
    pub fn latest(self) -> Option<Arc<Finished<J>>> {
        self.finished.get()
    }

    pub fn stop(self) {
        self.worker.read_value().stop();
        self.run
            .write()
            .iter_mut()
            .filter(|run| run.status == Status::Running)
            .for_each(|run| run.status = Status::Stopped);
    }

    /// Runs the present job from its start.
    pub fn restart(self) {
        let (job, worker) = (self.job.get_untracked(), self.worker.get_value());
        worker.stop();
        self.run.set(job.clone().map(|job| Run { job, status: Status::Running, progress: None }));
        let Some(job) = job else { return };
        spawn_local(async move {
            let report = |progress| self.note(&job, |run| run.progress = Some(progress));
            match worker.run_with_progress(&job, report).await {
                Ok(output) => {
                    self.note(&job, |run| run.status = Status::Done);
                    self.finished.try_set(Some(Arc::new(Finished { job, output })));
                }
                Err(WorkError::Failed) => self.note(&job, |run| run.status = Status::Failed),
                Err(WorkError::Dropped) => {}
            }
        });
    }

    fn note(self, job: &J, change: impl FnOnce(&mut Run<J>)) {
        self.run.try_update(|run| run.as_mut().filter(|run| run.job == *job).map(change));
    }
}

impl<J: Job> Clone for Work<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job> Copy for Work<J> {}
