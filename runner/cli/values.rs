//! Values of options, as people type them.

use std::str::FromStr;
use std::time::Duration;

/// No machine has a device with a higher number, and a range up to one that is mistyped would be long.
const LAST_DEVICE: u32 = 4095;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("give a time above 0, such as 90, 90s or 2m")]
    Time,
    #[error("give numbers and ranges, such as 0,1 or 0-3, or `all`")]
    Devices,
    #[error("the range {0} runs backwards")]
    Backwards(String),
}

/// `90`, `1.5`, `90s`, `1m`, `1m30s`, `500ms`, `2 min`.
pub fn duration(text: &str) -> Result<Duration, BadValue> {
    let text = text.trim().to_lowercase();
    let text = if text.starts_with('.') { format!("0{text}") } else { text };
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or_else(|| Duration::try_from(text.parse::<jiff::SignedDuration>().ok()?).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or(BadValue::Time)
}

/// What one `--devices` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceList {
    All,
    These(Vec<u32>),
}

impl FromStr for DeviceList {
    type Err = BadValue;

    /// `0,1`, `0, 1`, `0 1`, `0-3`, `0,2-3`, `all`.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(DeviceList::All);
        }
        let number =
            |text: &str| text.parse::<u32>().ok().filter(|&number| number <= LAST_DEVICE).ok_or(BadValue::Devices);
        let tight = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        let mut devices = Vec::new();
        for item in tight.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty()) {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            let range = number(first)?..=number(last)?;
            if range.is_empty() {
                return Err(BadValue::Backwards(item.to_owned()));
            }
            devices.extend(range);
        }
        if devices.is_empty() { Err(BadValue::Devices) } else { Ok(DeviceList::These(devices)) }
    }
}
