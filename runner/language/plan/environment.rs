//! The variables of a process that a case has to itself, and the fence that keeps it on the case's devices.
//!
//! A run may have been given only some of a machine's devices, and other lanes are at work on the rest of those. So a
//! number in a list of visible devices means one of the case's own, and no list can name another.
//!
//! AMD has two layers. `ROCR_VISIBLE_DEVICES` is the fence, and HIP's own list then chooses from behind it, as written.
//! NVIDIA has one, so there the case's list is the fence too.

use std::fmt;

use super::eval::on_params_and_devices;
use super::{Class, Flow, Halt, Instance, Need, Reason, Value};
use crate::catalog::{Vendor, visible};
use crate::language::spec::expr::Name;
use crate::language::spec::limits::VARIABLE_BYTES;
use crate::language::spec::{Binding, Isolation};

/// What stands in a fence for a number, a UUID or anything else that names no device of the case.
const NO_NUMBER: &str = "4096";
const NO_UUID: &str = "GPU-ffffffffffffffff";
const NO_DEVICE: &str = "-1";

/// Each variable with its text, as the spec gives it. `None` unsets one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Environment(Vec<(Name, Option<String>)>);

/// One of the parts, between commas, of a variable's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListItem {
    /// Whatever the run's own environment calls this device of the case.
    Device(u32),
    Uuid(u32),
    Verbatim(String),
}

/// An environment as one vendor's runtime gets it. A later entry replaces an earlier one of its name.
pub type Fenced = Vec<(Name, Option<Vec<ListItem>>)>;

impl Instance<'_> {
    /// Whether its process has to be started for it: with its variables, its devices alone, or no call made.
    pub fn runs_apart(&self) -> bool {
        let case = self.case;
        !case.environment.is_empty() || case.isolation == Isolation::Cold || matches!(self.need(), Ok(Need::Count(0)))
    }

    /// `devices` is how many the case has.
    pub fn environment(&self, written: &[std::sync::Arc<Binding>], devices: u32) -> Flow<Environment> {
        let variable = |binding: &std::sync::Arc<Binding>| {
            let text = on_params_and_devices(*self, &binding.value, devices).and_then(|value| text_of(&value));
            Ok((binding.name.name.clone(), text.map_err(|halt| halt.at(binding.value.span))?))
        };
        written.iter().map(variable).collect::<Flow<_>>().map(Environment)
    }
}

fn text_of(value: &Value) -> Flow<Option<String>> {
    let item = |value: &Value| match (value, value.class()) {
        (Value::Text(text), _) => Ok(text.to_string()),
        (Value::Bool(truth), _) => Ok(truth.to_string()),
        (_, Class::Integer) => value.settled().map(|number| number.to_string()),
        _ => Err(value.is_not("text, an integer, a list of those, or `null`")),
    };
    let text = if let Value::Null = value {
        return Ok(None);
    } else if let Value::List(items) = value {
        items.iter().map(item).collect::<Flow<Vec<_>>>()?.join(",")
    } else {
        item(value)?
    };
    if text.len() > VARIABLE_BYTES {
        Err(Halt::over_limit(format!("this variable is over the limit of {} KiB", VARIABLE_BYTES >> 10)))
    } else if text.contains('\0') {
        Err(Halt::out_of_range("a variable cannot hold a zero byte"))
    } else {
        Ok(Some(text))
    }
}

/// The number that a text spells in the one usual way, if the case has such a device.
fn own_device(text: &str, devices: u32) -> Option<u32> {
    text.parse().ok().filter(|&device: &u32| device < devices && device.to_string() == text)
}

/// An item of a list that stands behind the fence, and so can be anything.
fn behind_the_fence(item: &str, devices: u32) -> ListItem {
    let uuid = item.strip_prefix(visible::UUID).and_then(|device| own_device(device, devices));
    uuid.map_or_else(|| ListItem::Verbatim(item.to_owned()), ListItem::Uuid)
}

/// An item of the fence itself. One that a runtime might take for some other device becomes one that none can.
fn in_the_fence(item: &str, devices: u32) -> ListItem {
    let item = item.trim();
    if let Some(device) = own_device(item, devices) {
        return ListItem::Device(device);
    }
    if let uuid @ ListItem::Uuid(_) = behind_the_fence(item, devices) {
        return uuid;
    }
    let is_all = |test: fn(&u8) -> bool| !item.is_empty() && item.bytes().all(|byte| test(&byte));
    ListItem::Verbatim(match item.get(..3).map(str::to_uppercase).as_deref() {
        Some("GPU" | "MIG") => NO_UUID.to_owned(),
        _ if is_all(u8::is_ascii_digit) => NO_NUMBER.to_owned(),
        _ if is_all(u8::is_ascii_alphabetic) => item.to_owned(),
        _ => NO_DEVICE.to_owned(),
    })
}

impl Environment {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name)?.1.as_deref()
    }

    /// Whether the case has a list of visible devices of its own.
    pub fn chooses_devices(&self) -> bool {
        visible::LISTS.iter().any(|name| self.get(name).is_some())
    }

    /// For a case of so many devices. It is skipped if the vendor has nothing like what it asks for.
    pub fn fenced(&self, vendor: Vendor, devices: u32) -> Flow<Fenced> {
        let inner = self.get(visible::HIP).or(self.get(visible::CUDA));
        let list = match (vendor, self.get(visible::ROCR), inner) {
            (Vendor::Amd, outer, _) => outer,
            (Vendor::Nvidia, Some(_), Some(_)) => {
                return Err(Reason::Skip(format!("NVIDIA has no list that stands behind {}", visible::ROCR)).into());
            }
            (Vendor::Nvidia, outer, inner) => outer.or(inner),
        };
        let mut fence = match list {
            Some("") => Vec::new(),
            Some(list) => list.split(',').map(|item| in_the_fence(item, devices)).collect(),
            None if devices == 0 => vec![ListItem::Verbatim(NO_DEVICE.to_owned())],
            None => Vec::from_iter((0..devices).map(ListItem::Device)),
        };
        // In another order the run's numbers would be those of other devices.
        if vendor == Vendor::Nvidia && self.0.iter().any(|(name, _)| name == visible::ORDER) {
            for item in &mut fence {
                if let ListItem::Device(device) = *item {
                    *item = ListItem::Uuid(device);
                }
            }
        }
        let own = |(name, text): &(Name, Option<String>)| {
            let items = text.as_ref().map(|text| match visible::LISTS.contains(&name.as_str()) {
                true => text.split(',').map(|item| behind_the_fence(item, devices)).collect(),
                false => vec![ListItem::Verbatim(text.clone())],
            });
            (name.clone(), items)
        };
        let outermost = visible::outermost(vendor);
        let is_unset = |name: &&str| *name != outermost && self.0.iter().all(|(own, _)| own != name);
        let of_the_run = visible::LISTS.into_iter().filter(is_unset).map(|name| (name.into(), None));
        let of_the_case = self.0.iter().filter(|(name, _)| name != outermost).map(own);
        Ok(of_the_run.chain(of_the_case).chain([(outermost.into(), Some(fence))]).collect())
    }
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |(name, text): &(Name, Option<String>)| match text {
            Some(text) => format!("{name}={}", shlex::try_quote(text).unwrap_or_default()),
            None => format!("no {name}"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(spell)).join(", "))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        /// Runtimes read an item with `strtol` or as the start of a UUID, so it must be harmless either way.
        #[test]
        fn no_list_names_a_device_beyond_the_fence(
            list in "((GPU-|MIG-|gpu-|0x|[-+ 0-3a]){0,3},){0,3}[0-3]?",
            name in prop::sample::select(&visible::LISTS[..]),
            vendor in prop::sample::select(&Vendor::ALL[..]),
            devices in 0u32..3,
        ) {
            let fenced = Environment(vec![(name.into(), Some(list))]).fenced(vendor, devices).unwrap();
            let (name, fence) = fenced.last().unwrap();
            prop_assert_eq!(name, visible::outermost(vendor));
            for item in fence.as_ref().unwrap() {
                prop_assert!(match item {
                    ListItem::Device(device) | ListItem::Uuid(device) => *device < devices,
                    ListItem::Verbatim(text) => {
                        [NO_NUMBER, NO_UUID, NO_DEVICE].contains(&text.as_str()) || text.bytes().all(|it| it == b'a')
                    }
                }, "{item:?}");
            }
        }
    }
}
