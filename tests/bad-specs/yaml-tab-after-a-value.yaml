api: hipDeviceSynchronize
summary: Waits
	for the device.  #~ error: tab
