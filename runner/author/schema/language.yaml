# The part of the JSON Schema that does not depend on HIP. mod.rs adds the definitions `function`, `code` and `bug`, and
# each function's arguments. Draft 7 is what editors understand; in it nothing may stand beside a `$ref`, hence the `allOf`s.
$schema: http://json-schema.org/draft-07/schema#
title: hipspec spec, format 1
description: One valid call of a HIP function, what it does to memory, and cases that change that call.

definitions:
  text: {type: [string, number, boolean]}
  names: {type: object, propertyNames: {pattern: "^[A-Za-z_][A-Za-z0-9_]*$"}}
  codes:
    anyOf:
      - $ref: "#/definitions/code"
      - {type: array, items: {$ref: "#/definitions/code"}}

  wanted:
    anyOf:
      - $ref: "#/definitions/codes"
      - {const: error, description: Any code but success or a sticky fault. Prefer an exact code.}
      - {const: any, description: "Undefined behaviour: the answer, a crash included, is observed and never judged."}
      - {type: string, not: {pattern: "^(hip|cuda)\\w*$"}, description: An expression that gives a code.}

  expect:
    anyOf:
      - $ref: "#/definitions/wanted"
      - type: object
        minProperties: 1
        properties:
          amd: {description: On AMD's runtime and on the simulator., allOf: [$ref: "#/definitions/wanted"]}
          nvidia: {description: On NVIDIA's runtime., allOf: [$ref: "#/definitions/wanted"]}
          default: {description: Where no other condition is true., allOf: [$ref: "#/definitions/wanted"]}
        additionalProperties: {$ref: "#/definitions/wanted"}

  fails:
    description: "How the case fails: the unexpected code, or crash, hang, data or check; `crash in clean-up`, `data in BUFFER`, `data inside`, `data unwritten`, `check NAME`; or a list of these."
    anyOf:
      - &failure
        anyOf:
          - $ref: "#/definitions/code"
          - enum: [crash, hang, data, data inside, data unwritten, check]
          - {type: string, pattern: '^((crash|hang|hip\w+) in clean-up|check [\w-]+|data in .+)$'}
      - {type: array, minItems: 1, items: *failure}

  pointer:
    anyOf:
      - $ref: "#/definitions/bug"
      - type: object
        additionalProperties: false
        required: [id]
        properties:
          id: {$ref: "#/definitions/bug"}
          when: {description: The condition on params or facts under which the case meets the bug.}
          fails: {$ref: "#/definitions/fails"}

  steps:
    anyOf:
      - {type: array, items: {$ref: "#/definitions/step"}}
      - type: string

  step:
    anyOf:
      - {const: call, description: "The function under test, with the case's args, expect and effect."}
      - {type: string, description: "A HIP call, which must succeed, or one of $STEPS."}
      - type: object
        additionalProperties: false
        minProperties: 1
        properties:
          call: {description: "The function under test, with these further changes to its arguments.", type: [object, "null"]}
          do: {description: "A HIP call, with an `expect`, a `skip_on` or an `effect` of its own.", type: string}
          let: {description: Names values for the rest of the case., allOf: [$ref: "#/definitions/names"]}
          check: {description: "A condition, or a list of them. The case fails if one is false."}
          name: {description: "The name of a `check` step, for `fails: check NAME`.", type: string}
          for: {description: "Repeats `steps`. Write a counter and a count, as in {i: 10}.", type: object, minProperties: 1, maxProperties: 1}
          if: {description: Runs `steps` if this condition is true.}
          thread: {description: "Steps to run on another thread. Without `as`, it is waited for.", allOf: [$ref: "#/definitions/steps"]}
          callback: {description: "Steps to run when the runtime calls NAME.function with NAME.data.", allOf: [$ref: "#/definitions/steps"]}
          process: {description: "Steps to run in another process. Without `as`, it is waited for.", allOf: [$ref: "#/definitions/steps"]}
          environment: {description: "Variables that a `process` gets before its runtime loads.", type: object}
          as: {description: "Names these steps for `join`. The case goes on at once.", type: string}
          device: {description: "The device that a `thread` starts with, or null for none. By default, the current one."}
          runs: {description: "How often the runtime has to call a `callback`. By default, once."}
          steps: {description: The steps of a `for` or an `if`., allOf: [$ref: "#/definitions/steps"]}
          effect: {description: "What this step does to memory. Alone, it changes only the shadow copy."}
          expect: {description: What this step's call returns., allOf: [$ref: "#/definitions/expect"]}
          skip_on: {description: Codes from this call that skip the case., allOf: [$ref: "#/definitions/codes"]}
        dependencies: {name: [check], callback: [as], runs: [callback], environment: [process], for: [steps], if: [steps]}

  case:
    type: object
    additionalProperties: false
    properties:
      <<: &shared
        include:
          description: >-
            Groups to build on, each a name or a map of name to arguments. A group is groups/NAME.yaml in a folder at or
            above the spec, or is built in.
          type: [array, string, object]
          items: {type: [string, object], additionalProperties: {type: object}}
        summary: {description: One line on what is tested., allOf: [$ref: "#/definitions/text"]}
        differs:
          description: Why runtimes may answer differently here, for `compare`. In a spec, it is for the `valid` cases.
          allOf: [$ref: "#/definitions/text"]
        tags: {description: Labels for `--tag`., type: [array, string], items: {$ref: "#/definitions/text"}}
        requires:
          description: >-
            Conditions on params and facts: amd, nvidia, sim, since(major, minor), arch, device_count, attribute(which),
            has(function), peers, kernels. The first false one skips the case.
        devices: {description: "How many devices: a number, which may be 0, an expression of params, or `all`.", type: [integer, string]}
        params:
          description: Axes, each a list of values or a map of label to value. Every combination is one case.
          allOf: [$ref: "#/definitions/names"]
          additionalProperties:
            anyOf:
              - {type: array, minItems: 1}
              - {type: object, minProperties: 1}
              - {const: all, description: "In a case, every value that the spec lists."}
              - {type: string, pattern: "^(builtin:)?[A-Za-z][A-Za-z0-9_-]*$", description: "A group of values, such as every-memory."}
        where: {description: A condition on params. Combinations that fail it are not cases.}
        given:
          description: >-
            Named values and resources, made for each case and released after it: buffer(kind, bytes),
            pitched(kind, width, height, depth), array(element_bytes, width, height, depth), or any HIP call with `_`
            for its output. A kind is device, pageable, pinned, registered, managed, pooled, mapped or seamed.
          allOf: [$ref: "#/definitions/names"]
        args:
          description: >-
            In a spec, every argument of the valid call by its C name, with `_` for an output. In a case, changes by
            path: count, pCopy.srcPitch, dsts[1].
          type: object
        effect:
          description: >-
            What a successful call does to memory, one or a list: $EFFECTS.
            Every other byte must stay as it was.
          type: [string, array]
        setup: {description: Steps that prepare the call. A control keeps them., allOf: [$ref: "#/definitions/steps"]}
        steps: {description: "What a case does. The default is [call].", allOf: [$ref: "#/definitions/steps"]}
        then: {description: Steps that run only if the last call succeeded., allOf: [$ref: "#/definitions/steps"]}
        skip_on: {description: "Codes that mean `not supported here`, and skip the case.", allOf: [$ref: "#/definitions/codes"]}
        bugs:
          description: The built-in bugs that this case meets. The list of bugs says on which runtime and releases.
          anyOf:
            - $ref: "#/definitions/pointer"
            - {type: array, items: {$ref: "#/definitions/pointer"}}
        known:
          description: Bugs of your own, each under a condition on facts or params.
          type: object
          additionalProperties:
            type: object
            additionalProperties: false
            properties:
              fails: {$ref: "#/definitions/fails"}
              why: {description: The reason., allOf: [$ref: "#/definitions/text"]}
              ticket: {description: Where the bug is tracked., allOf: [$ref: "#/definitions/text"]}
              sometimes: {description: "The case may also pass, as with a race.", type: boolean}
        waive:
          description: "Checks of every case that do not hold here, or `races` among its own steps, each with the reason."
          type: object
          propertyNames: {enum: [buffer-bounds, const-inputs, refused-outputs, current-device, last-error, no-blocking, given-back, clean-exit, races]}
          additionalProperties: {$ref: "#/definitions/text"}
        threads: {description: "How many threads each run the whole case at once, with a `given` and a `setup` of their own."}
        through: {description: "A pointer from the runtime, through which `call` goes."}
        isolate:
          description: Use a fresh process, and retire it afterwards. With `cold`, hipspec makes no call in it first.
          anyOf: [type: boolean, const: cold]
        environment:
          description: >-
            Variables to set before the runtime loads, each an expression of params. `null` unsets one. A number in a
            list of visible devices means one of the case's own.
          allOf: [$ref: "#/definitions/names"]
        code:
          description: "Device code for `launch`, `kernel_image` and `host_symbol`: source text, {file: NAME}, or a list of these."
          type: [string, object, array]
          <<: &code_file {additionalProperties: false, required: [file], properties: {file: {type: string}}}
          items: {type: [string, object], <<: *code_file}
      before: {description: "Steps ahead of the call. In a negative case they are part of the misuse.", allOf: [$ref: "#/definitions/steps"]}
      after: {description: Steps that run whatever the call returned., allOf: [$ref: "#/definitions/steps"]}
      expect:
        description: "What the call returns: a code, a list of codes, `error`, `any`, or a map of condition to one of those."
        allOf: [$ref: "#/definitions/expect"]

  cases:
    type: object
    propertyNames: {pattern: "^[^/]+$", not: {const: valid}}
    additionalProperties: {$ref: "#/definitions/case"}

  spec:
    type: object
    additionalProperties: false
    properties:
      <<: *shared
      format: {description: The version of the language., enum: [1, "1"]}
      api: {description: The HIP function under test., allOf: [$ref: "#/definitions/function"]}
      name:
        description: >-
          Keeps this spec's ids apart from those of the function's other specs. With no `api`, the spec is a scenario of
          this name, whose `steps` are a sequence of calls.
        type: [string, number]
        pattern: "^[A-Za-z0-9][A-Za-z0-9._-]*$"
      extends: {description: "The relative path of a spec to build on, or a built-in one such as builtin:hipMemset. Maps are merged by key, and the rest is replaced.", type: string}
      declare:
        description: "C text with prototypes, structs, unions, enums and constants that hipspec does not know, or a list of such texts."
        type: [string, array]
        items: {type: string}
      meanings:
        description: For a declared function or struct, what C does not say of it.
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          properties:
            roles: {description: "The role of each parameter or field, such as `destination` or `size of dst`.", type: object}
            twin_of: {description: "A function that means the same, parameter by parameter.", type: string}
            blocks: {description: Whether it waits for queued work., enum: [never, on-host-memory, may, always]}
            current_device: {description: What it does to the current device., enum: [keeps, sets, may-change]}
            last_error: {description: What it does to the last error., enum: [records, may-record, clears, clears-status, keeps]}
            query: {description: Whether a code other than success can be its answer., type: boolean}
            kept_when_refused: {description: Outputs that a refused call leaves alone., type: [array, string]}
            incidental: {description: Outputs that only describe the device or the moment., type: [array, string]}
            allocates: {description: The kind of memory that it makes., enum: [device, pinned, managed]}
            creates: {description: "A family of things and the call that releases one, as in {memory: hipFree(*ptr)}.", type: object}
            counted: {description: Whether making the same thing again needs one more release., type: boolean}
            releases: {description: "A family of things and the parameter that names one, as in {memory: ptr}.", type: object}
            extent: {description: The parameter that says how many bytes are released., type: string}
            borrows: {description: Outputs that the caller must not release., type: [array, string]}
            queueing: {description: What it does to queued work., enum: [waits, holds, launches-graph]}
            order:
              description: How it bears on the order of work.
              enum: [none, unknown, queues, queues-outside-capture, records, awaits, waits, launches-graph, begins-capture,
                     ends-capture, steers-capture, gives-capture, adds-node, adds-record-node, adds-wait-node, sets-node,
                     enables-node, removes-node, adds-edges, removes-edges, copies-graph, updates-graph, lists-nodes,
                     finds-node, gives-child]
            reach: {description: How far its consequences go., enum: [case, stream, thread, pool, process, device-reset]}
            cuda: {description: "Its counterpart, as `cudaName` or `cudaName(arguments)`, or a map of release to that.", type: [string, object, "null"]}
      omit: {description: "Inherited cases and arguments to drop, or paths such as given.s.", type: [array, string]}
      cases: {description: "Named cases: the valid call with something changed.", allOf: [$ref: "#/definitions/cases"]}
      negative:
        description: >-
          Cases that the runtime should refuse. Each needs `expect`, and its misuse in `args` or `before`. It passes only if
          its control, the same case without the misuse, passes too.
        allOf: [$ref: "#/definitions/cases"]
      unobservable:
        description: Faults of `hipspec audit` that no case could see, by name or glob, each with the reason.
        type: object
        additionalProperties: {$ref: "#/definitions/text"}

    # In a file that extends another, includes a group, or is only a base, what is required may stand in the other file.
    if: {required: [api], not: {anyOf: [required: [extends], required: [include]]}}
    then:
      properties:
        known: &whole-bugs {additionalProperties: {required: [fails, why]}}
        cases: {additionalProperties: {properties: {known: *whole-bugs}}}
        negative: {additionalProperties: {required: [expect], properties: {known: *whole-bugs}}}

  # An argument may stand for any value or key in a group, so only its own keys are described.
  group:
    type: object
    propertyNames: {not: {enum: [api, name, format, extends, omit, include]}}
    properties:
      group: {description: "The group's name, which is also its file's.", type: string}
      takes: {description: "Parameters, each `name` or `name: default`, which the group uses as `$name`.", type: [array, string, object]}
      values: {description: "Makes the group an axis: a list of values, or a map of label to value.", type: [array, object]}

if: {required: [group], not: {required: [api]}}
then: {$ref: "#/definitions/group"}
else:
  if: {required: [declare]}
  then: {$ref: "#/definitions/declaring.spec"}
  else: {$ref: "#/definitions/spec"}
