//! A thread that runs jobs off the page's own.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    time::Duration,
};

use futures::{StreamExt, channel::mpsc};
use js_sys::Uint8Array;
use leptos::prelude::*;
use shuffle_worker::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

const SCRIPT: &str = "worker.js";

/// How long an unwanted job may go on. Most end sooner, which spares starting a new thread.
const GRACE: Duration = Duration::from_millis(120);
/// How long a thread may take to load before its job fails.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkError {
    /// The job was stopped, or another took its place.
    #[error("The calculation was stopped.")]
    Dropped,
    #[error("A calculation could not run. Check the connection, and try again or reload the page.")]
    Failed,
}

/// One line of work: a new job drops the one before it. Its thread starts with the first job, and ends with it.
#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<Line>>);

#[derive(Default)]
struct Line {
    thread: Option<Thread>,
    /// The job whose answers are wanted.
    wanted: Option<Wanted>,
    /// Ends the thread if it is still on an unwanted job.
    deadline: Option<TimeoutHandle>,
}

struct Wanted {
    name: &'static str,
    /// The request, until it is sent.
    unsent: Option<Vec<u8>>,
    frames: mpsc::UnboundedSender<Vec<u8>>,
}

struct Thread {
    worker: web_sys::Worker,
    activity: Activity,
    too_late: TimeoutHandle,
    _listener: Closure<dyn Fn(Event)>,
}

#[derive(PartialEq)]
enum Activity {
    Loading,
    Idle,
    Working,
}

impl Worker {
    pub async fn run<J: Job>(&self, job: &J, mut progress: impl FnMut(J::Progress)) -> Result<J::Output, WorkError> {
        let mut report = |frame: &[u8]| postcard::from_bytes(frame).into_iter().for_each(&mut progress);
        let frame = self.exchange(J::NAME, shuffle_worker::request(job), &mut report).await?;
        postcard::from_bytes(&frame[1..]).or(Err(WorkError::Failed))
    }

    /// Sends an encoded job, passes on each encoded report of its progress, and gives the whole of its last frame.
    pub(crate) async fn exchange(
        &self,
        name: &'static str,
        request: Vec<u8>,
        progress: &mut dyn FnMut(&[u8]),
    ) -> Result<Vec<u8>, WorkError> {
        let (sender, mut frames) = mpsc::unbounded();
        self.want(Some(Wanted { name, unsent: Some(request), frames: sender }));
        while let Some(frame) = frames.next().await {
            match Reply::split(&frame) {
                (Reply::Progress, value) => progress(value),
                (Reply::Done, _) => return Ok(frame),
                _ => return Err(WorkError::Failed),
            }
        }
        Err(WorkError::Dropped)
    }

    pub fn stop(&self) {
        self.want(None);
    }

    /// Stops, and drops a thread that has yet to load, so that the next job makes a new attempt.
    pub fn give_up(&self) {
        self.stop();
        self.0.borrow_mut().thread.take_if(|thread| thread.activity == Activity::Loading);
    }

    fn want(&self, wanted: Option<Wanted>) {
        let mut line = self.0.borrow_mut();
        line.wanted = wanted;
        if line.deadline.is_none() && line.thread.as_ref().is_some_and(|thread| thread.activity == Activity::Working) {
            let worker = self.clone();
            line.deadline = set_timeout_with_handle(move || worker.restart(), GRACE).ok();
        }
        drop(line);
        self.send();
    }

    fn restart(&self) {
        let wanted = self.0.take().wanted;
        self.want(wanted);
    }

    /// Sends the wanted job if it is unsent and the thread is free, starting a thread if there is none.
    fn send(&self) {
        let Line { thread, wanted: Some(wanted), .. } = &mut *self.0.borrow_mut() else { return };
        match thread {
            None => {
                *thread = Thread::start(Rc::downgrade(&self.0));
                if thread.is_none() {
                    _ = wanted.frames.unbounded_send(vec![Reply::Refused as u8]);
                }
            }
            Some(thread) => {
                if let Some(request) = wanted.unsent.take_if(|_| thread.activity == Activity::Idle) {
                    thread.activity = Activity::Working;
                    _ = window().performance().map(|timeline| timeline.mark(wanted.name));
                    _ = thread.worker.post_message(&Uint8Array::from(&request[..]));
                }
            }
        }
    }

    fn receive(&self, frame: Vec<u8>) {
        let (mut line, reply) = (self.0.borrow_mut(), Reply::split(&frame).0);
        if reply != Reply::Progress {
            line.deadline.take().inspect(TimeoutHandle::clear);
            if let Some(thread) = &mut line.thread {
                thread.activity = Activity::Idle;
                thread.too_late.clear();
            }
        }
        if let Some(wanted) = line.wanted.as_ref().filter(|wanted| wanted.unsent.is_none() || reply == Reply::Refused) {
            if reply == Reply::Done {
                _ = window().performance().map(|timeline| timeline.measure_with_start_mark(wanted.name, wanted.name));
            }
            _ = wanted.frames.unbounded_send(frame);
        }
        if reply == Reply::Refused {
            *line = Line::default();
        }
        drop(line);
        self.send();
    }
}

impl Thread {
    fn start(line: Weak<RefCell<Line>>) -> Option<Self> {
        let worker = web_sys::Worker::new(&super::page::script_address(SCRIPT)).ok()?;
        let receive = move |frame| _ = line.upgrade().map(|line| Worker(line).receive(frame));
        let (refuse, refusal) = (receive.clone(), || vec![Reply::Refused as u8]);
        let too_late = set_timeout_with_handle(move || refuse(refusal()), PATIENCE).ok()?;
        let listener = Closure::new(move |event: Event| receive(event.dyn_ref().map_or_else(refusal, take_frame)));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, activity: Activity::Loading, too_late, _listener: listener })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.too_late.clear();
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// Copies a message's bytes, and frees a large buffer at once by sending it to a closed port.
/// Left to the collector, the frames of a panned picture pile up by a hundred megabytes.
fn take_frame(message: &MessageEvent) -> Vec<u8> {
    let buffer = message.data();
    let frame = Uint8Array::new(&buffer).to_vec();
    if frame.len() > 100_000
        && let Ok(channel) = web_sys::MessageChannel::new()
    {
        _ = channel.port1().post_message_with_transferable(&buffer, &js_sys::Array::of1(&buffer));
        channel.port2().close();
    }
    frame
}
