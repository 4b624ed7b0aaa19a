//! Days by the user's own clock.

use js_sys::Date;
use shuffle_core::table::trainer::Day;

pub fn today() -> Day {
    let now = Date::new_0();
    Day::at(now.get_time() as i64, -now.get_timezone_offset() as i32)
}

/// Such as “3 Feb”.
pub fn date(day: Day) -> String {
    let text = String::from(Date::new(&(day.start() as f64).into()).to_utc_string());
    text.get(5..11).unwrap_or_default().trim_start_matches('0').into()
}
