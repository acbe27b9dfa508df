# Names for arguments that HIP spells in many ways. In rules.yaml, `$dst` stands for the first argument that
# matches the pattern of `dst` here. A `$name` that is not listed is the argument of exactly that name.
dst: dst|dest|dstDevice|dstHost|dstArray|pitchedDevPtr
src: src|srcDevice|srcHost|srcArray
dst_pitch: dpitch|dstPitch|pitch (size_t)
bytes: size|sizeBytes|count|ByteCount (size_t)
stream: (hipStream_t)
event: (hipEvent_t)
graph: (hipGraph_t)
exec: (hipGraphExec_t)
node: (hipGraphNode_t)
result: (output)
copy2d: (hip_Memcpy2D *)
copy3d: (hipMemcpy3DParms * | hipMemcpy3DPeerParms *)
driver_copy3d: (HIP_MEMCPY3D *)
memset: (hipMemsetParams *)
