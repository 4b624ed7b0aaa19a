//! Runs jobs off the page's thread.

use std::time::Duration;

use js_sys::Uint8Array;
use leptos::prelude::*;
use shuffle_worker::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::legacy::notices;

const SCRIPT: &str = "./worker.js";

/// How long an unwanted job may go on. Most end sooner, which spares starting a new worker.
const GRACE: Duration = Duration::from_millis(120);

/// One line of work, with a worker of its own. A new job drops the one before it,
/// and so does the end of the component that made the task.
#[derive(Clone, Copy)]
pub struct Task {
    state: StoredValue<State, LocalStorage>,
    busy: RwSignal<bool>,
}

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    /// The job whose answers are wanted.
    wanted: Option<Wanted>,
    /// Ends the worker if it is still on an unwanted job.
    deadline: Option<TimeoutHandle>,
}

struct Thread {
    worker: Worker,
    activity: Activity,
    _listener: Closure<dyn Fn(Event)>,
}

#[derive(PartialEq)]
enum Activity {
    Loading,
    Idle,
    Working,
}

struct Wanted {
    name: &'static str,
    /// The request, until it is sent.
    unsent: Option<Vec<u8>>,
    hear: Listener,
}

/// Decodes and uses an answer, or gives nothing if it cannot be decoded.
type Listener = std::rc::Rc<dyn Fn(Reply, &[u8]) -> Option<()>>;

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

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Task {
    pub fn new() -> Self {
        Self { state: StoredValue::new_local(State::default()), busy: RwSignal::new(false) }
    }

    pub fn run<J: Job>(self, job: &J, done: impl Fn(J::Output) + 'static) {
        self.run_with_progress(job, drop, done);
    }

    pub fn run_with_progress<J: Job>(
        self,
        job: &J,
        progress: impl Fn(J::Progress) + 'static,
        done: impl Fn(J::Output) + 'static,
    ) {
        let hear = std::rc::Rc::new(move |reply, value: &[u8]| match reply {
            Reply::Progress => postcard::from_bytes(value).ok().map(&progress),
            _ => postcard::from_bytes(value).ok().map(&done),
        });
        self.want(Some(Wanted { name: J::NAME, unsent: Some(shuffle_worker::request(job)), hear }));
    }

    pub fn stop(self) {
        self.want(None);
    }

    /// Whether a job's result is awaited.
    pub fn busy(self) -> bool {
        self.busy.get()
    }

    fn want(self, wanted: Option<Wanted>) {
        self.busy.try_set(wanted.is_some());
        self.state.try_update_value(|state| {
            state.wanted = wanted;
            let working = state.thread.as_ref().is_some_and(|thread| thread.activity == Activity::Working);
            if working && state.deadline.is_none() {
                state.deadline = set_timeout_with_handle(move || self.restart(), GRACE).ok();
            }
        });
        self.send();
    }

    fn restart(self) {
        self.state.try_update_value(|state| state.thread.take_if(|_| state.deadline.take().is_some()));
        self.send();
    }

    /// Sends the wanted job if it is unsent and the worker is free, starting a worker if there is none.
    fn send(self) {
        let started = self.state.try_update_value(|state| {
            let Some(wanted) = &mut state.wanted else { return true };
            let Some(thread) = &mut state.thread else {
                state.thread = self.spawn();
                return state.thread.is_some();
            };
            if thread.activity == Activity::Idle
                && let Some(request) = wanted.unsent.take()
            {
                thread.activity = Activity::Working;
                _ = window().performance().map(|timeline| timeline.mark(wanted.name));
                _ = thread.worker.post_message(&Uint8Array::from(&request[..]));
            }
            true
        });
        if started == Some(false) {
            self.fail();
        }
    }

    fn spawn(self) -> Option<Thread> {
        let worker = Worker::new(SCRIPT).ok()?;
        let listener = Closure::new(move |event: Event| {
            let frame = event.dyn_ref::<MessageEvent>().map(take_frame);
            if frame.and_then(|frame| self.receive(&frame)).is_none() {
                self.fail();
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Thread { worker, activity: Activity::Loading, _listener: listener })
    }

    fn receive(self, frame: &[u8]) -> Option<()> {
        let (reply, value) = Reply::split(frame);
        if reply == Reply::Refused {
            return None;
        }
        let answered = self.state.try_update_value(|state| {
            if reply != Reply::Progress {
                state.thread.as_mut()?.activity = Activity::Idle;
                state.deadline.take().inspect(TimeoutHandle::clear);
            }
            let wanted = state.wanted.as_ref().filter(|wanted| wanted.unsent.is_none())?;
            Some((wanted.name, wanted.hear.clone()))
        });
        if let Some((name, hear)) = answered.flatten() {
            if reply == Reply::Done {
                _ = window().performance().map(|timeline| timeline.measure_with_start_mark(name, name));
                self.stop();
            }
            untrack(|| hear(reply, value))?;
        }
        self.send();
        Some(())
    }

    fn fail(self) {
        self.state.try_update_value(|state| state.thread = None);
        self.stop();
        notices::report("A calculation could not run. Reload the page and try again.".into());
    }
}
