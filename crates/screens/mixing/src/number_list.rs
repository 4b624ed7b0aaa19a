//! A list of numbers in a link, such as `cards=52,104`.

use platform::route::{Link, LinkError, Param};
use shuffle_core::Count;

/// How many numbers a link that was written here lists.
pub fn count(link: &Link, param: impl Param) -> usize {
    link.text(param).map_or(0, |list| list.split(',').count())
}

/// The numbers that a parameter lists, of which there may be at most `most`. None if it is left out.
pub fn read(link: &Link, param: impl Param, limits: Count, most: usize) -> Result<Vec<u32>, LinkError> {
    let read = |text: &str| {
        // "1,000" and "10,000" cannot be lists, so their commas mark thousands.
        let is_one = text.split(',').skip(1).all(|group| group.starts_with('0'));
        let parts: Vec<&str> =
            if is_one { vec![text] } else { text.split(',').filter(|part| !part.trim().is_empty()).collect() };
        if parts.len() > most {
            return Err(format!("It can list at most {most} values."));
        }
        parts.into_iter().map(|part| limits.parse(part).map_err(|why| why.to_string())).collect()
    };
    Ok(link.read(param, read)?.unwrap_or_default())
}
