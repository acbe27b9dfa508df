//! Carries what is known of a function or a struct over to another declaration of it, as far as it still fits.

use crate::catalog::bearing::Bearing;
use crate::catalog::meanings::Declared;
use crate::catalog::role::Holder;
use crate::catalog::{Creation, Disposal, Function, Record, Role, Source};

/// Finds the place in the second function of a parameter of the first.
pub(super) type Matching = fn(&Function, &Function, usize) -> Option<usize>;

/// With as many parameters as before, one that has only been renamed is found by its place.
pub(super) fn by_name(known: &Function, function: &Function, index: usize) -> Option<usize> {
    let is_renamed = |_: &usize| known.param(function.params[index].name).is_none();
    let same_place = (known.params.len() == function.params.len()).then_some(index).filter(is_renamed);
    function.param(known.params[index].name).or(same_place)
}

pub(super) fn by_place(_: &Function, function: &Function, index: usize) -> Option<usize> {
    (index < function.params.len()).then_some(index)
}

/// Keeps the names that the built-in specs use for parameters that a header has only renamed.
pub(super) fn param_names(known: &Function, function: &mut Function) {
    for (index, param) in known.params.iter().enumerate() {
        if let Some(own) = by_name(known, function, index) {
            function.params[own].name = param.name;
        }
    }
}

fn moved(role: &Role, place: &dyn Fn(usize) -> Option<usize>) -> Role {
    Role { operands: role.operands.iter().filter_map(|&operand| place(operand)).collect(), ..role.clone() }
}

pub(super) fn meaning(known: &Function, function: &mut Function, matching: Matching) {
    let places = Vec::from_iter((0..known.params.len()).map(|index| matching(known, function, index)));
    let place = |index: usize| places[index];
    for (param, own) in known.params.iter().zip(&places).filter_map(|(param, own)| Some((param, (*own)?))) {
        if param.role.fits(function.params[own].ty, Holder::Function) {
            function.params[own].role = moved(&param.role, &place);
        }
    }
    let source = |source: &Source| match *source {
        Source::Input(index) => place(index).map(Source::Input),
        Source::Output(index, field) => place(index).map(|index| Source::Output(index, field)),
        Source::Literal(_) | Source::Discarded => Some(*source),
    };
    let creation = |it: &Creation| {
        Some(Creation { release_args: it.release_args.iter().map(source).collect::<Option<_>>()?, ..it.clone() })
    };
    let disposal = |it: &Disposal| Some(Disposal { param: place(it.param)?, extent: it.extent.and_then(place), ..*it });
    function.creates = known.creates.iter().filter_map(creation).collect();
    function.releases = known.releases.iter().filter_map(disposal).collect();
    function.kept_when_refused = known.kept_when_refused.iter().filter_map(|&index| place(index)).collect();
    function.is_owner_unknown &= known.is_owner_unknown || function.creates.len() < known.creates.len();
    (function.reach, function.queueing, function.blocks) = (known.reach, known.queueing, known.blocks);
    // With other parameters, it may not bear on the order of work as it did.
    function.order = (known.order.or(Some(known.bearing()).filter(|&it| it != Bearing::Unknown)))
        .filter(|_| places.iter().all(Option::is_some));
    (function.current_device, function.last_error) = (known.current_device, known.last_error);
    (function.is_query, function.allocates) = (known.is_query, known.allocates);
}

pub(super) fn field_roles(known: &Record, members: &[Declared], roles: &mut [Role]) {
    let place = |index: usize| members.iter().position(|member| member.name == known.fields[index].name);
    for (index, field) in known.fields.iter().enumerate() {
        if let Some(own) = place(index).filter(|&own| field.role.fits(members[own].ty, Holder::Struct)) {
            roles[own] = moved(&field.role, &place);
        }
    }
}
