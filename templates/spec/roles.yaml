# Short names for patterns, which rules.yaml describes. There, `$dst` stands for the first argument that matches the
# pattern of `dst` here. A `$name` that is not listed is the argument of exactly that name.
dst: <destination>
src: <source>
dst_pitch: <pitch of destination>
spitch: <pitch of source>
bytes: <size | elements | out size>
width: <width | elements>
height: <height>
stream: (hipStream_t)
event: (hipEvent_t)
graph: (hipGraph_t)
exec: (hipGraphExec_t)
node: (hipGraphNode_t)
result: <out | inout>
copy2d: <struct> (hip_Memcpy2D *)
copy3d: <struct> (hipMemcpy3DParms * | hipMemcpy3DPeerParms *)
driver_copy3d: <struct> (HIP_MEMCPY3D *)
memset: <struct> (hipMemsetParams *)
