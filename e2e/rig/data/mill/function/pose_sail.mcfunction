$data modify entity $(uuid) transformation set from storage mill:poses sail[$(pose)]
$data merge entity $(uuid) {start_interpolation: 0}
