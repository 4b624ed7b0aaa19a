//! Numbers of every size, as charts and the words round them print them.

use platform::words::grouped;

/// A value of modest size, to so many decimal places.
pub fn fixed(value: f64, places: usize) -> String {
    let unit = 10u64.pow(places as u32);
    let digits = (value.abs() * unit as f64).round() as u64;
    let sign = if value < 0.0 && digits > 0 { "−" } else { "" };
    let point = if places == 0 { String::new() } else { format!(".{:0places$}", digits % unit) };
    format!("{sign}{}{point}", grouped(digits / unit))
}

/// A value of at most nine decimal places, without trailing zeros.
pub fn short(value: f64) -> String {
    fixed(value, 9).trim_end_matches('0').trim_end_matches('.').into()
}

/// A value of any size, from its common logarithm: to six decimal places, or else to five figures.
pub fn figure(log10: f64) -> String {
    rounded(log10, 6, 4)
}

/// As [`figure`], but short enough for a sentence.
pub fn brief(log10: f64) -> String {
    rounded(log10, (2.0 - log10.floor()).clamp(0.0, 5.0) as usize, 2)
}

fn rounded(log10: f64, places: usize, mantissa_places: usize) -> String {
    if log10 == f64::NEG_INFINITY {
        return "0".into();
    }
    if (-3.0..3.0).contains(&log10) {
        return fixed(10f64.powf(log10), places);
    }
    let exponent = log10.floor();
    match fixed(10f64.powf(log10 - exponent), mantissa_places) {
        carried if carried.starts_with("10") => format!("{}×{}", fixed(1.0, mantissa_places), power(exponent + 1.0)),
        mantissa => format!("{mantissa}×{}", power(exponent)),
    }
}

/// A share as a percentage, to two decimal places unless it is tiny.
pub fn per_cent(share: f64) -> String {
    (if share >= 0.001 { fixed(100.0 * share, 2) } else { brief(share.log10() + 2.0) }) + "%"
}

/// "10⁻⁵".
pub fn power(exponent: f64) -> String {
    format!("10{}", raised(exponent as i32))
}

/// A whole number in superscript.
pub fn raised(number: i32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().chars().map(|c| c.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_every_size_are_readable() {
        let written =
            [0.0, 0.334_061, 4.201_613e-5, 9.999_999e-7, 128.5, 1.2e67].map(|value: f64| figure(value.log10()));
        assert_eq!(written, ["0", "0.334061", "4.2016×10⁻⁵", "1.0000×10⁻⁶", "128.500000", "1.2000×10⁶⁷"]);
        assert_eq!([0.334_061, 0.0273, 12.34].map(|value: f64| brief(value.log10())), ["0.334", "0.0273", "12.3"]);
        assert_eq!([fixed(-1.185, 1), fixed(-0.001, 2), short(1200.0), short(0.25)], ["−1.2", "0.00", "1,200", "0.25"]);
    }
}
