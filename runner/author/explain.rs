//! Shows one case as the operations that a dry run of it records, for each vendor.

use console::style;

use crate::base::text::inline;
use crate::catalog::{Origin, Vendor, VendorDifference, cuda};
use crate::language::plan::{Action, Assumed, Instance, Need, Operation, Pass, Reason, record};
use crate::language::spec::{Isolation, StandingCheck};
use crate::results::api_of;

/// One operation, and the line of the spec that asks for it.
#[derive(PartialEq)]
struct ShownOperation {
    place: String,
    text: String,
}

pub fn explain(instance: Instance<'_>) -> Vec<String> {
    let mut lines = heading(instance);
    for &pass in instance.passes() {
        let title = match pass {
            Pass::Control => "The control, which runs first and has to pass",
            Pass::Case => "The case",
        };
        lines.push(format!("\n{}", style(title).bold()));
        lines.extend(side_by_side(
            &operations(instance, pass, Vendor::Amd),
            &operations(instance, pass, Vendor::Nvidia),
        ));
    }
    lines.push(
        "\nAt the end, every byte of every buffer is compared. Only the effects above may have changed any.".to_owned(),
    );
    let made = StandingCheck::all().filter(|&check| !instance.case.waives(check)).map(StandingCheck::name);
    lines.push(format!("The checks of every case: {}.", Vec::from_iter(made).join(", ")));
    lines.extend(instance.case.waivers.iter().map(|it| format!("It waives {}: {}", it.check.name(), it.why)));
    lines
}

fn heading(instance: Instance<'_>) -> Vec<String> {
    let Instance { spec, case, .. } = instance;
    let mut facts = vec![spec.sources.place(case.span).to_string()];
    facts.extend(case.summary.clone());
    let id = instance.id();
    let listed = VendorDifference::of_function(api_of(&id)).filter(|it| it.is_shown_by(&id));
    facts.extend(listed.map(|it| format!("the difference {}: {}", it.id, it.why)));
    facts.extend(case.differs.iter().map(|why| format!("runtimes differ: {why}")));
    facts.push(spec.api.map_or("a scenario: each call in its steps is under test".to_owned(), |api| {
        let counterpart = if cuda::has_counterpart(api) { "" } else { ", and not on NVIDIA" };
        let source = match (api.origin, api.place) {
            (Origin::Declared, Some(place)) => format!("declared at {place}"),
            (Origin::Declared, None) => "with a declared struct".to_owned(),
            (Origin::Catalog | Origin::Restated { .. }, _) => format!("since HIP {}", api.since),
        };
        format!("{}, {source}{counterpart}", api.signature())
    }));
    let params = spec.api.iter().flat_map(|api| api.params.iter().map(move |param| (api, param)));
    let guessed = params.filter(|(_, param)| param.role.is_guessed);
    let guessed =
        Vec::from_iter(guessed.map(|(api, it)| format!("{}: {}", it.name, it.role.spelled(|at| api.params[at].name))));
    facts.extend((!guessed.is_empty()).then(|| format!("guessed roles: {}", guessed.join("; "))));
    let params =
        case.axes.iter().enumerate().map(|(at, axis)| format!("{}={}", axis.name.name, instance.choice(at).label));
    facts.extend((!case.axes.is_empty()).then(|| format!("params: {}", params.collect::<Vec<_>>().join(", "))));
    facts.extend(match instance.need() {
        Ok(Need::All) => Some(format!("takes every device, and is shown for {}", Assumed::on(Vendor::Amd).all_devices)),
        Ok(Need::Count(count @ 2..)) => Some(format!("takes {count} devices")),
        Ok(Need::Count(0)) => Some("runs in a process that sees no device".to_owned()),
        Ok(Need::Count(1)) | Err(_) => None,
    });
    let devices =
        if let Ok(Need::Count(count)) = instance.need() { count } else { Assumed::on(Vendor::Amd).all_devices };
    let environment = instance.environment(&case.environment, devices).ok().filter(|it| !it.is_empty());
    facts.extend(environment.map(|environment| format!("its environment has {environment}")));
    facts.extend((case.isolation == Isolation::Cold).then(|| "starts cold: hipspec has made no call".to_owned()));
    let facts = facts.iter().map(|fact| format!("  {}", inline(fact)));
    [style(inline(&instance.id())).bold().to_string()].into_iter().chain(facts).collect()
}

fn operations(instance: Instance<'_>, pass: Pass, vendor: Vendor) -> Vec<ShownOperation> {
    let plan = record(instance, pass, Assumed::on(vendor));
    let (mut lines, mut depth) = (Vec::new(), 0);
    for recorded in &plan.operations {
        let place = instance.spec.sources.place(recorded.span);
        let file = place.file.rsplit('/').next().filter(|_| recorded.span.file != 0);
        let place = if matches!(recorded.operation, Operation::Act(Action::Enter(_) | Action::Close)) {
            String::new()
        } else {
            format!("{}{}", file.map_or(String::new(), |file| format!("{file}:")), place.line)
        };
        depth -= usize::from(matches!(recorded.operation, Operation::Act(Action::Close)));
        let needs = String::from_iter(recorded.operation.requirements().iter().map(|it| format!("  [{it}]")));
        lines.push(ShownOperation { place, text: format!("{}{}{needs}", "  ".repeat(depth), recorded.operation) });
        depth += usize::from(matches!(recorded.operation, Operation::Act(Action::Open(_))));
    }
    let ending = plan.halt.map(|halt| match halt.reason {
        Reason::Skip(why) | Reason::Uncalled(why) => format!("skipped: {why}"),
        Reason::Observed(_) => "ends here as observed: the answer is recorded, and not judged".to_owned(),
        why @ (Reason::Undecided(_) | Reason::TooLong) => format!("only a run can show the rest: {why}"),
        Reason::Mistake { diagnostic, .. } => format!("a mistake in the spec: {}", diagnostic.message),
        Reason::Failed { message, .. } | Reason::Broken(message) => format!("fails: {message}"),
    });
    lines.extend(ending.map(|text| ShownOperation { place: String::new(), text }));
    lines
}

/// What both vendors do at the start and at the end is shown once, and what lies between for each of them.
fn side_by_side(amd: &[ShownOperation], nvidia: &[ShownOperation]) -> Vec<String> {
    let width = amd.iter().chain(nvidia).map(|line| line.place.len()).max().unwrap_or(0);
    let show = |vendor: &str, line: &ShownOperation| {
        let place = style(format!("{:>width$}", inline(&line.place))).dim();
        format!("  {place}  {}{}", style(vendor).cyan(), inline(&line.text))
    };
    let same = |(one, other): &(&ShownOperation, &ShownOperation)| one == other;
    let start = amd.iter().zip(nvidia).take_while(same).count();
    let end = amd[start..].iter().rev().zip(nvidia[start..].iter().rev()).take_while(same).count();
    let both = amd[..start].iter().map(|line| show("", line));
    let on_amd = amd[start..amd.len() - end].iter().map(|line| show("on AMD:    ", line));
    let on_nvidia = nvidia[start..nvidia.len() - end].iter().map(|line| show("on NVIDIA: ", line));
    both.chain(on_amd).chain(on_nvidia).chain(amd[amd.len() - end..].iter().map(|line| show("", line))).collect()
}
