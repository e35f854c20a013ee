#include "platform/kms/dumb_buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

bool dumb_buffer_init(DumbBuffer *buffer, int fd, Size size, PixelFormat format, Error *error)
{
    *buffer = (DumbBuffer){0};
    uint32_t width = (uint32_t)size.width;
    uint32_t height = (uint32_t)size.height;
    uint32_t bits = 8 * (uint32_t)format_bytes_per_pixel(format);
    uint32_t pitches[4] = {0};
    uint64_t bytes = 0;
    // An even width keeps 16-bit rows a whole number of words, as pixman needs them.
    uint32_t padded_width = format == FORMAT_RGB565 ? width + width % 2 : width;
    if (drmModeCreateDumbBuffer(fd, padded_width, height, bits, 0, &buffer->handle, &pitches[0],
                                &bytes) != 0)
        return FAIL(error, "cannot allocate a %ux%u buffer: %s", width, height, strerror(errno));

    const uint32_t handles[4] = {buffer->handle};
    const uint32_t offsets[4] = {0};
    uint32_t code = format == FORMAT_RGB565 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
    if (drmModeAddFB2(fd, width, height, code, handles, pitches, offsets, &buffer->framebuffer_id,
                      0) != 0)
        return FAIL(error, "the card refuses a %ux%u picture of %u bits: %s", width, height, bits,
                    strerror(errno));

    uint64_t offset = 0;
    void *mapping = MAP_FAILED;
    if (drmModeMapDumbBuffer(fd, buffer->handle, &offset) == 0)
        mapping = mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
    if (mapping == MAP_FAILED)
        return FAIL(error, "cannot map a buffer: %s", strerror(errno));

    buffer->mapping = mapping;
    buffer->bytes = (size_t)bytes;
    // Video memory is not always handed out cleared.
    memset(mapping, 0, buffer->bytes);
    buffer->image = image_wrap(size, format, mapping, (int)pitches[0]);
    return true;
}

void dumb_buffer_finish(DumbBuffer *buffer, int fd)
{
    image_destroy(buffer->image);
    if (buffer->mapping)
        munmap(buffer->mapping, buffer->bytes);
    if (buffer->framebuffer_id)
        drmModeRmFB(fd, buffer->framebuffer_id);
    if (buffer->handle)
        drmModeDestroyDumbBuffer(fd, buffer->handle);
    *buffer = (DumbBuffer){0};
}
