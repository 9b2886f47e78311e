//! One written number to an integer, or the reason that it cannot be trusted.

use super::chars::fold;
use super::fault::Cause;

pub fn parse(written: &str) -> Result<i64, Cause> {
    let text: String = written.chars().map(|c| fold(c).to_ascii_lowercase()).collect();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let bare = unsigned.trim_end_matches(['l', 'u', 'n']);
    if unsigned.len() - bare.len() > 3
        || !bare.starts_with(|c: char| c.is_ascii_digit() || c == '.')
    {
        return Err(Cause::NotANumber);
    }
    let bare = bare.replace(['_', '\''], "");
    let (mantissa, exponent) = bare.split_once('e').unwrap_or((&bare, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let grouped = bare.split([',', '.', ' ']).all(|group| group.parse::<u64>().is_ok());
        return Err(if grouped { Cause::DigitGroups } else { Cause::NotANumber });
    }
    let exponent: i16 = exponent.parse().map_err(|_| Cause::NotANumber)?;
    let shift = isize::from(exponent) - fraction.len() as isize;
    if let Some(doubt) = doubt(whole, fraction, shift, bare.contains('e')) {
        return Err(doubt);
    }
    let (kept, cut) = digits.split_at(digits.len().saturating_add_signed(shift.min(0)));
    if cut.bytes().any(|byte| byte != b'0') {
        return Err(Cause::Fraction);
    }
    let zeros = std::iter::repeat_n(b'0', shift.clamp(0, 20) as usize);
    let push = |value: i64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = kept.bytes().chain(zeros).try_fold(0, push).ok_or(Cause::NumberTooBig)?;
    Ok(if text.starts_with('-') { -value } else { value })
}

fn doubt(whole: &str, fraction: &str, shift: isize, scientific: bool) -> Option<Cause> {
    let significant = whole.trim_start_matches('0');
    let padded = whole.len() > 1 && whole.starts_with('0');
    // 010 is eight in C and Java, and 000 may be the tail of 1,000. 07 is seven everywhere.
    if padded && (whole.len() == 3 || significant.len() > 1) {
        Some(Cause::LeadingZero)
    } else if scientific && !fraction.is_empty() && shift > 0 {
        Some(Cause::Rounded)
    } else if !scientific && fraction == "000" && (1..=3).contains(&significant.len()) {
        Some(Cause::DigitGroups)
    } else {
        None
    }
}
