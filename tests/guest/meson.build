executable('fake-device', 'fake_device.c', dependencies: hardware)
