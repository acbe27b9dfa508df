{% if uses.device_was_reset %}
void device_was_reset(int device) {
  drop(owned, [&](const Owned &it) { return it.device == device; });
{%- if uses.tracked %}
  drop(tracked, [&](const Tracked &it) { return it.device == device && it.kind != PAGEABLE && it.kind != REGISTERED; });
{%- endif %}
{%- if uses.modules %}
  if ((size_t)device < modules.size()) modules[device] = nullptr;
{%- endif %}
  private_streams.at(device) = nullptr;
}
{% endif -%}
{% if uses.abandoned_graph %}
// Ending a capture that was invalidated returns an error, and that is the case's own doing.
{{ rt }}Graph_t abandoned_graph;
void end_captures() {
  for (size_t i = owned.size(); i-- > 0;) {
    if (owned[i].family != "capture") continue;
    Owned capture = owned[i];
    owned.erase(owned.begin() + i);
    {{ rt }}StreamCaptureStatus status = {{ rt }}StreamCaptureStatusNone;
    if ({{ rt }}StreamIsCapturing(({{ rt }}Stream_t)capture.id, &status) == {{ rt }}Success && status == {{ rt }}StreamCaptureStatusNone) continue;
    if (capture.device != current) set_device(capture.device);
    progress->call = capture.call;
    int code = capture.release();
    // The thread that began it is gone, so it can end only with its stream.
    if (Owned *stream = code == {{ rt }}ErrorStreamCaptureWrongThread ? find_owned("stream", capture.id) : nullptr) {
      progress->call = stream->call;
      expect(stream->release(), {0}, "success");
      stream->release = [] { return 0; };
    }
    if (code != 0) continue;
    {{ rt }}Graph_t graph = abandoned_graph;
    OWN({{ rt }}GraphDestroy(graph), "graph", graph);
  }
}
{% endif -%}
{% if uses.finish or (catch2 and uses.start) %}
// The end of a pass: the devices are synchronized, every byte is compared, and what is left is released.
void finish() {
{%- if uses.start_thread or uses.make_callback %}
  join_threads();
{%- endif %}
{%- if uses.start_apart %}
  if (is_apart && device_count() < devices) devices = device_count();
{%- endif %}
{%- if uses.make_gate %}
  for (; !gates_closed.empty(); gates_closed.pop_back()) open_gate(gates_closed.back());
{%- endif %}
{%- if uses.abandoned_graph %}
  end_captures();
{%- endif %}
{%- if uses.start_thread or uses.make_callback %}
  {% if uses.poisoned %}if (!poisoned) {% endif %}count_runs();
{%- endif %}
{%- if uses.poisoned %}
  // After a fault that the case expects, only the host's own memory can be read.
  if (poisoned && {{ rt }}DeviceSynchronize() != {{ rt }}Success) {
{%- if uses.tracked %}
    for (const Tracked &it : tracked)
      if (it.kind != DEVICE && it.kind != MANAGED) compare(it);
{%- endif %}
    return;
  }
{%- endif %}
{%- if uses.owned %}
  for (const Owned &it : owned)
    if (it.device >= devices) set_device(it.device), MUST({{ rt }}DeviceSynchronize());
{%- endif %}
  for (int device = devices - 1; device >= 0; device--) set_device(device), MUST({{ rt }}DeviceSynchronize());
{%- if uses.tracked %}
  for (const Tracked &it : tracked) compare(it);
  tracked.clear();
{%- endif %}
{%- if uses.looking %}
  held = false, in_doubt.clear();
{%- endif %}
{%- if uses.skip_on %}
  skip_on.clear();
{%- endif %}
{%- if uses.owned %}
  while (!owned.empty()) {
    Owned last = owned.back();
    owned.pop_back();
    if (last.device != current) set_device(last.device);
    progress->call = last.call;
    expect(last.release(), {0}, "success");
  }
{%- endif %}
{%- if uses.registered_code and cuda %}
  // It stays registered, since CUDA would take a later kernel for one that was unregistered.
  registered_code.swap(*new std::map<std::string, Registered>);
{%- elif uses.registered_code %}
  progress->call = "__{{ rt }}UnregisterFatBinary";
  for (auto &it : registered_code) __{{ rt }}UnregisterFatBinary(it.second.handle);
  registered_code.clear();
{%- endif %}
{%- if uses.temporary_file %}
  for (auto &it : temporary_files) close(it.second);
  temporary_files.clear();
{%- endif %}
{%- if uses.host_works %}
  for (HostWork *work : host_works) work->count = 0;
{%- endif %}
{%- if uses.marks_run %}
  marks_run.clear();
{%- endif %}
{%- if uses.mappings %}
  for (; !mappings.empty(); mappings.pop_back()) munmap(mappings.back().first, mappings.back().second);
{%- endif %}
{%- if uses.blocks %}
  for (; !blocks.empty(); blocks.pop_back()) std::free(blocks.back().bytes);
{%- endif %}
  (void){{ rt }}GetLastError();
{%- if uses.breach %}
  if (!breach.empty()) stop(FAILED, "check", breach);
{%- endif %}
}
{% endif -%}
