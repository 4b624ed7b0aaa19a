//! The jobs that the page hands to its worker, and the messages that carry them.
//!
//! A request is a job's name and its postcard encoding. The worker answers with
//! any number of [`Reply::Progress`] frames and then one [`Reply::Done`].

pub mod lab;
pub mod mixing;
pub mod patterns;
pub mod table;

use serde::{Serialize, de::DeserializeOwned};

/// Work that may take longer than a frame.
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names the job in requests and in the browser's performance timeline.
    const NAME: &'static str;
    /// What is known before the end.
    type Progress: Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The result.
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn run(self, report: &mut dyn FnMut(Self::Progress)) -> Self::Output;
}

/// The first byte of a frame from the worker; the encoded value follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The worker has loaded, and takes requests from now on.
    Ready,
    Progress,
    Done,
    /// The request was not understood, as when page and worker are of different releases.
    Refused,
}

impl Reply {
    pub fn split(frame: &[u8]) -> (Self, &[u8]) {
        let kinds = [Self::Ready, Self::Progress, Self::Done];
        frame
            .split_first()
            .and_then(|(&kind, value)| Some((*kinds.get(usize::from(kind))?, value)))
            .unwrap_or((Self::Refused, &[]))
    }
}

/// Encodes a job for [`serve`].
pub fn request<J: Job>(job: &J) -> Vec<u8> {
    encode(vec![], &(J::NAME, job))
}

/// Runs the job in `request`, and passes each frame of the answer to `send`.
pub fn serve(request: &[u8], send: Sender<'_>) {
    let jobs = [table::JOBS, mixing::JOBS, lab::JOBS, patterns::JOBS];
    let served = postcard::take_from_bytes::<&str>(request).ok().and_then(|(name, job)| {
        let entry = jobs.into_iter().flatten().find(|entry| entry.name == name)?;
        (entry.run)(job, send)
    });
    if served.is_none() {
        send(&[Reply::Refused as u8]);
    }
}

type Sender<'a> = &'a mut dyn FnMut(&[u8]);

/// A job that the worker knows. Each screen's module lists its own in `JOBS`.
struct Entry {
    name: &'static str,
    run: fn(&[u8], Sender<'_>) -> Option<()>,
}

impl Entry {
    const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            run: |job, send| {
                let job: J = postcard::from_bytes(job).ok()?;
                let output = job.run(&mut |progress| send(&encode(vec![Reply::Progress as u8], &progress)));
                send(&encode(vec![Reply::Done as u8], &output));
                Some(())
            },
        }
    }
}

fn encode(head: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, head).expect("plain data encodes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_or_damaged_request_is_refused() {
        for request in [encode(vec![], &("no-such-job", 1)), vec![], vec![0xff]] {
            let mut replies = vec![];
            serve(&request, &mut |frame| replies.push(Reply::split(frame).0));
            assert_eq!(replies, [Reply::Refused]);
        }
    }
}
