//! A call through a pointer, which is cast to the type of the function, or on NVIDIA to that of its counterpart.

use super::Body;
use super::calls::{Arguments, library_of_codes};
use crate::catalog::cuda::{self, CudaLibrary};
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{ADDRESS, Call};

impl Body<'_> {
    /// A step's call as an expression, and the library whose codes it gives.
    pub(super) fn invocation_of(&mut self, call: &Call, arguments: Arguments<'_>) -> Emitted<(String, CudaLibrary)> {
        let Some(pointer) = &call.through else { return self.invocation(arguments) };
        let (function, pointer) = (call.function, self.fit(pointer, ADDRESS)?);
        let cast = |returns: &str, params: &[String]| format!("(({returns} (*)({})){pointer})", params.join(", "));
        if let Some(cuda) = self.headers.cuda() {
            let counterpart = cuda.function(function).map_err(|_| Obstacle::NotInCuda(function.name.to_owned()))?;
            let own = counterpart.entry_point().ok_or_else(|| Obstacle::Skipped(cuda::no_entry_point(function)))?;
            let (returns, params) = self.cuda_signature(own, function)?;
            let text = self.cuda_call(own, Some(cast(returns, &params)), arguments, counterpart.rule, &mut None)?;
            return Ok(self.as_hip_has_it(function, text, CudaLibrary::Driver));
        }
        let params = function.params.iter().map(|param| self.headers.type_name(param.ty));
        let callee = cast(&self.headers.type_name(function.returns)?, &params.collect::<Emitted<Vec<_>>>()?);
        let args = (0..function.params.len()).map(|param| self.argument(arguments, param, false));
        Ok((format!("{callee}({})", args.collect::<Emitted<Vec<_>>>()?.join(", ")), library_of_codes(function)))
    }
}
