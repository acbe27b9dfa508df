{% if uses.after_the_call %}
// ---- The checks around the function under test. What one finds fails the case when its steps are over.

enum { LAST_ERROR = 1, RECORDS_REFUSALS = 2, CURRENT_DEVICE = 4, CONST_INPUTS = 8, REFUSED_OUTPUTS = 16 };
{% if uses.at_once %}thread_local {% endif %}int error_before, device_before;

// Asking for the device may clear the last error, so it is not asked while there is one.
int device_if_harmless() {
  int device = -1;
  if (device_count() > 1 && {{ rt }}PeekAtLastError() == {{ rt }}Success) (void){{ rt }}GetDevice(&device);
  return device;
}

{% if uses.blocks -%}
{% if uses.at_once %}thread_local {% endif %}size_t first_block;
{% endif -%}
void before_the_call(int checks) {
{%- if uses.make_callback %}
  if (in_callback) checks &= ~(LAST_ERROR | CURRENT_DEVICE);
{%- endif %}
  if (checks & LAST_ERROR) error_before = {{ rt }}PeekAtLastError();
  if (checks & CURRENT_DEVICE) device_before = device_if_harmless();
{%- if uses.blocks %}
  for (first_block = blocks.size(); first_block > 0 && blocks[first_block - 1].in_call;) first_block--;
{%- endif %}
}

void after_the_call(int checks) {
{%- if uses.make_callback %}
  if (in_callback) checks &= ~(LAST_ERROR | CURRENT_DEVICE);
{%- endif %}
{%- if uses.looking %}
  if (looking) return;
{%- endif %}
{%- if uses.poisoned %}
  if (poisoned) return;
{%- endif %}
{%- if uses.start_apart %}
  if (device_count() == 0) checks &= ~LAST_ERROR;
{%- endif %}
  std::string call = progress->call;
  int code = last_code;
  auto find = [&](const std::string &what) { if (breach.empty()) breach = call + what; };
{%- if uses.blocks %}
  for (size_t i = first_block; i < blocks.size(); i++) {
    if (blocks[i].unwritten) continue;
    if (checks & CONST_INPUTS && !blocks[i].output) find(" changed an argument that it should only read [const-inputs]");
    if (checks & REFUSED_OUTPUTS && blocks[i].output && code != 0) find(" was refused, and yet wrote to an output [refused-outputs]");
  }
{%- endif %}
  if (checks & LAST_ERROR) {
    int left = {{ rt }}PeekAtLastError();
    bool need_not_record = code == 0 || code == {{ rt }}ErrorNotReady || !(checks & RECORDS_REFUSALS);
    if (left != code && !(need_not_record && (left == error_before || left == 0)))
      find(" returned " + std::to_string(code) + ", and left " + std::to_string(left) + " as the last error [last-error]");
  }
  int device = checks & CURRENT_DEVICE && device_before >= 0 ? device_if_harmless() : -1;
  if (device >= 0 && device != device_before)
    find(" left device " + std::to_string(device) + " current [current-device]"), set_device(device_before);
}
{% endif -%}
