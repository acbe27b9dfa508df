//! What a call that succeeded has created or released, by the catalog's lifetimes.

use super::Body;
use super::calls::Arguments;
use super::terms::{INT, SIZE};
use crate::catalog::{Creation, Function, Reach, RoleKind, Source, Type};
use crate::emit::cpp::string;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{ADDRESS, Class, Form, Value};

/// An id that no recorded variable has: the graph of a capture that the case left open.
const ABANDONED_GRAPH: usize = 0;

impl Body<'_> {
    pub(super) fn follow(&mut self, arguments: Arguments<'_>) -> Emitted<()> {
        let function = arguments.function;
        for release in &function.releases {
            let thing = &arguments.values[release.param];
            if matches!(thing.class(), Class::Address | Class::Integer) {
                let thing = self.expression(thing)?.text;
                let extent = release.extent.map(|param| self.fit(&arguments.values[param], SIZE)).transpose()?;
                let extent = extent.map(|bytes| format!(", {bytes}")).unwrap_or_default();
                self.line(format!("released({}, {thing}{extent});", string(release.family)));
            }
        }
        if let Some((level, array)) = function.gives_level()
            && let Some(level) = stored(arguments, level, None)
        {
            let (level, array) = (self.fit(&level, ADDRESS)?, self.fit(&arguments.values[array], ADDRESS)?);
            self.line(format!("mipmap_levels[{level}] = {array};"));
        }
        if let Some(descriptor) = function.output(RoleKind::Descriptor).and_then(|at| stored(arguments, at, None)) {
            self.take_descriptor(&descriptor)?;
        }
        function.creates.iter().try_for_each(|creation| self.own(creation, arguments))?;
        if let Some(param) = function.sets_device() {
            let device = self.fit(&arguments.values[param], INT)?;
            self.line(format!("current = {device};"));
        } else if function.reach == Reach::DeviceReset {
            let device = arguments.values.first().map_or(Ok("current".to_owned()), |device| self.fit(device, INT))?;
            self.line(format!("device_was_reset({device});"));
        }
        Ok(())
    }

    /// The function that releases what a call has created, and its arguments, of which the first is the thing itself.
    /// `None` if the spec gave no output for that.
    pub(super) fn release_of(
        &mut self,
        creation: &Creation,
        arguments: Arguments<'_>,
    ) -> Emitted<Option<(&'static Function, Vec<Value>)>> {
        let release = creation
            .releasing_function()
            .ok_or_else(|| Obstacle::inconsistent("a function of the catalog", creation.release))?;
        let mut values = Vec::new();
        for (source, param) in creation.release_args.iter().zip(&release.params) {
            values.push(match *source {
                Source::Input(param) => arguments.values[param].clone(),
                Source::Literal(0) if matches!(param.ty, Type::Handle(_)) => Value::Null,
                Source::Literal(number) => Value::Int(number.into()),
                Source::Output(param, field) => match stored(arguments, param, field) {
                    Some(value) => value,
                    None => return Ok(None),
                },
                Source::Discarded => {
                    let variable = super::Variable { name: "&abandoned_graph".to_owned(), ty: param.ty };
                    self.variables.insert(ABANDONED_GRAPH, Some(variable));
                    Value::variable(ABANDONED_GRAPH, "graph".into(), param.ty)
                }
            });
        }
        if !values.first().is_some_and(|thing| matches!(thing.class(), Class::Address | Class::Integer)) {
            return Err(Obstacle::Unreleasable(arguments.function.name));
        }
        Ok(Some((release, values)))
    }

    fn own(&mut self, creation: &Creation, arguments: Arguments<'_>) -> Emitted<()> {
        let Some((release, values)) = self.release_of(creation, arguments)? else { return Ok(()) };
        let thing = &values[0];
        let (call, _) = self.invocation(Arguments { function: release, values: &values, outputs: &[] })?;
        let is_queued = creation.family == "memory" && release.stream().is_some();
        let wait = if self.headers.cuda().is_some() { "cudaDeviceSynchronize()" } else { "hipDeviceSynchronize()" };
        let call = if is_queued { format!("THEN({call}, {wait})") } else { call };
        let mut args = vec![call, string(creation.family), self.expression(thing)?.text];
        let is_given = matches!(creation.release_args.first(), Some(Source::Input(_)));
        let flags = [(is_given, "GIVEN"), (creation.counted, "COUNTED")];
        let flags: Vec<_> = flags.into_iter().filter_map(|(set, flag)| set.then_some(flag)).collect();
        let factors = size_factors(arguments).unwrap_or_default();
        let factors = factors.iter().map(|factor| self.fit(factor, SIZE)).collect::<Emitted<Vec<_>>>()?;
        let size = match &factors[..] {
            [] | [_] => factors.into_iter().next(),
            _ => Some(format!("({})", factors.join(") * ("))),
        };
        args.extend(size.or((!flags.is_empty()).then(|| "1".to_owned())));
        args.extend((!flags.is_empty()).then(|| flags.join(" | ")));
        // An allocation in stream order that is captured belongs to the graph.
        let stream = arguments.function.stream().filter(|_| creation.family == "memory");
        let stream = stream.map(|param| self.fit(&arguments.values[param], Type::Handle("hipStream_t"))).transpose()?;
        let unless = stream.map(|stream| format!("if (!captured({stream})) ")).unwrap_or_default();
        self.line(format!("{unless}OWN({});", args.join(", ")));
        Ok(())
    }
}

/// The numbers whose product is how many bytes the call allocated or mapped.
fn size_factors(arguments: Arguments<'_>) -> Option<Vec<Value>> {
    let param = |name| arguments.function.param(name);
    let given = |name| Some(arguments.values[param(name)?].clone());
    match (given("size"), param("pitch"), given("extent")) {
        (Some(size), ..) => Some(vec![size]),
        (_, Some(pitch), _) => Some(vec![stored(arguments, pitch, None)?, given("height")?]),
        (_, _, Some(Value::Struct(extent))) => {
            let side = |name| Some(extent.get(extent.record.field(name)?));
            Some(vec![stored(arguments, param("pitchedDevPtr")?, Some("pitch"))?, side("height")?, side("depth")?])
        }
        _ => None,
    }
}

/// What the call stored through a parameter, if the spec gave an output there.
fn stored(arguments: Arguments<'_>, param: usize, field: Option<&str>) -> Option<Value> {
    let (Value::Output(output), Some(variable)) = (&arguments.values[param], arguments.outputs.get(param)?) else {
        return None;
    };
    let whole = match output.length() {
        Some(_) => Value::term(Form::Index(variable.clone(), Value::Int(0)), output.element?, None).ok()?,
        None => variable.clone(),
    };
    match (field, output.element?) {
        (Some(field), Type::Record(record)) => {
            let field = record.field(field)?;
            Value::term(Form::Field(whole, field), field.ty, None).ok()
        }
        _ => Some(whole),
    }
}
