//! Sets a case's `environment`, behind the fence that `language/plan/environment.rs` describes.

use super::Body;
use crate::catalog::Vendor;
use crate::emit::cpp::string;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{Environment, Fenced, Halt, Instance, ListItem, Reason};

fn obstacle(halt: Box<Halt>) -> Obstacle {
    let why = halt.reason.to_string();
    if matches!(halt.reason, Reason::Skip(_)) { Obstacle::Skipped(why) } else { Obstacle::Mistake(why) }
}

/// A list of what `set_variables` takes.
fn assignments(fenced: &Fenced) -> String {
    let mut all = Vec::new();
    for (name, items) in fenced {
        let (mut parts, mut text) = (Vec::new(), format!("{name}{}", if items.is_some() { "=" } else { "" }));
        for (at, item) in items.iter().flatten().enumerate() {
            text.extend((at > 0).then_some(','));
            let call = match item {
                ListItem::Device(device) => format!("listed_as({device})"),
                ListItem::Uuid(device) => format!("uuid_of({device})"),
                ListItem::Verbatim(verbatim) => {
                    text += verbatim;
                    continue;
                }
            };
            parts.extend([string(&std::mem::take(&mut text)), call]);
        }
        parts.extend((!text.is_empty()).then(|| string(&text)));
        all.push(parts.join(" + "));
    }
    format!("std::vector<std::string>{{{}}}", all.join(", "))
}

impl Body<'_> {
    fn fenced(&self, environment: &Environment, devices: u32) -> Emitted<Fenced> {
        let vendor = if self.headers.cuda().is_some() { Vendor::Nvidia } else { Vendor::Amd };
        environment.fenced(vendor, devices).map_err(obstacle)
    }

    /// An expression for the variables of a process that has so many devices.
    pub(super) fn variables_of(&self, environment: &Environment, devices: u32) -> Emitted<String> {
        Ok(assignments(&self.fenced(environment, devices)?))
    }

    /// The first statement of a pass, if its case runs apart.
    pub(super) fn start_apart(&mut self, instance: Instance<'_>, devices: u32) -> Emitted<()> {
        if instance.runs_apart() {
            let environment = instance.environment(&instance.case.environment, devices).map_err(obstacle)?;
            let variables = self.variables_of(&environment, devices)?;
            self.line(format!("start_apart({devices}, [] {{ return {variables}; }});"));
        }
        Ok(())
    }

    /// The first statements of a minimal program. It has no fence, so it can hide all devices but not choose among them.
    pub(super) fn set_variables_plainly(&self, instance: Instance<'_>, devices: u32) -> Emitted<Vec<String>> {
        if !instance.runs_apart() {
            return Ok(Vec::new());
        }
        let environment = instance.environment(&instance.case.environment, devices).map_err(obstacle)?;
        let keeps_the_devices = devices > 0 && !environment.chooses_devices();
        let mut lines = Vec::new();
        for (name, items) in self.fenced(&environment, devices)? {
            let is_a_list = crate::catalog::visible::LISTS.contains(&name.as_str());
            if is_a_list && keeps_the_devices {
                continue;
            }
            let verbatim = |item: &ListItem| match item {
                ListItem::Verbatim(text) => Ok(text.clone()),
                ListItem::Device(_) | ListItem::Uuid(_) => Err(Obstacle::ChoosesDevices),
            };
            lines.push(
                match items.map(|items| items.iter().map(verbatim).collect::<Emitted<Vec<_>>>()).transpose()? {
                    Some(items) => format!("setenv({}, {}, 1);", string(&name), string(&items.join(","))),
                    None => format!("unsetenv({});", string(&name)),
                },
            );
        }
        Ok(lines)
    }
}
