//! The threshold, held in billionths so that it passes through a link exactly.

pub const ONE: u32 = 1_000_000_000;

/// The slider's first steps are 1, 2 and 5 times each power of ten. From 0.01 it goes by hundredths.
const SMALL_STEPS: u32 = 21;
pub const LAST_STEP: u32 = SMALL_STEPS + 98;

pub fn at_step(step: u32) -> u32 {
    match step.checked_sub(SMALL_STEPS) {
        Some(past) => (past + 1) * (ONE / 100),
        None => [1, 2, 5][step as usize % 3] * 10u32.pow(step / 3),
    }
}

pub fn step_of(threshold: u32) -> u32 {
    (0..LAST_STEP).filter(|&step| at_step(step) < threshold).count() as u32
}

pub fn read(text: &str) -> Result<u32, String> {
    let places =
        text.trim().trim_start_matches('0').strip_prefix(['.', ',']).map(|places| places.trim_end_matches('0'));
    let places = places.filter(|places| places.len() <= 9 && places.bytes().all(|byte| byte.is_ascii_digit()));
    let threshold = places.and_then(|places| Some(places.parse::<u32>().ok()? * 10u32.pow(9 - places.len() as u32)));
    threshold.ok_or_else(|| "The threshold must be a decimal from 0.000000001 to 0.999999999.".into())
}

pub fn write(threshold: u32) -> String {
    format!("0.{threshold:09}").trim_end_matches('0').into()
}

pub fn per_cent(threshold: u32) -> String {
    let digits = format!("{}.{:07}", threshold / (ONE / 100), threshold % (ONE / 100));
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_survives_a_link() {
        for step in 0..=LAST_STEP {
            assert_eq!(read(&write(at_step(step))).map(step_of), Ok(step));
        }
        assert_eq!([0, 20, 21, LAST_STEP].map(|step| write(at_step(step))), ["0.000000001", "0.005", "0.01", "0.99"]);
        assert_eq!([0, 20, 21, 30].map(|step| per_cent(at_step(step))), ["0.0000001%", "0.5%", "1%", "10%"]);
    }

    #[test]
    fn only_decimals_between_0_and_1_are_read() {
        for text in ["0.25", ".25", "0,25", " 0.2500000000000 "] {
            assert_eq!(read(text), Ok(ONE / 4), "{text}");
        }
        for text in ["", "0", "0.0", "1", "1.5", "-0.5", "0.+5", "0.0000000001", "half"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
