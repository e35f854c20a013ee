#include "platform/kms/commit.h"

#include <errno.h>
#include <xf86drm.h>

#include "base/alloc.h"
#include "platform/kms/property.h"

typedef struct {
    int fd;
    drmModeAtomicReq *request;
    uint32_t blob_id;
} Commit;

static Commit begin(int fd)
{
    return (Commit){fd, allocated(drmModeAtomicAlloc()), 0};
}

// A property that the object lacks is left out. Of two values for one property, the later stands.
static void set(const Commit *commit, uint32_t object_id, const char *name, uint64_t value)
{
    uint32_t property_id = property_find(commit->fd, object_id, name).id;
    if (property_id)
        drmModeAtomicAddProperty(commit->request, object_id, property_id, value);
}

static bool finish(Commit *commit, uint32_t flags)
{
    bool done = drmModeAtomicCommit(commit->fd, commit->request, flags, NULL) == 0;
    int cause = errno;
    if (commit->blob_id)
        drmModeDestroyPropertyBlob(commit->fd, commit->blob_id);
    drmModeAtomicFree(commit->request);
    errno = cause;
    return done;
}

// The console or a boot splash may have left other outputs lit, or planes on top of ours.
static void turn_off_outputs(const Commit *commit)
{
    drmModeRes *resources = drmModeGetResources(commit->fd);
    for (int i = 0; resources && i < resources->count_connectors; i++)
        set(commit, resources->connectors[i], "CRTC_ID", 0);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        set(commit, resources->crtcs[i], "ACTIVE", 0);
        set(commit, resources->crtcs[i], "MODE_ID", 0);
    }
    drmModeFreeResources(resources);
}

// Returns the primary plane of the pipeline's CRTC, or 0.
static uint32_t turn_off_planes(const Commit *commit, const Pipeline *pipeline)
{
    uint32_t primary = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(commit->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(commit->fd, planes->planes[i]);
        if (!plane)
            continue;
        if (plane->crtc_id) {
            set(commit, plane->plane_id, "FB_ID", 0);
            set(commit, plane->plane_id, "CRTC_ID", 0);
        }
        if (!primary && plane->possible_crtcs >> pipeline->crtc_index & 1 &&
            property_find(commit->fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY)
            primary = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return primary;
}

static void show_on_plane(const Commit *commit, const Pipeline *pipeline, uint32_t framebuffer_id)
{
    uint64_t width = pipeline->mode.hdisplay;
    uint64_t height = pipeline->mode.vdisplay;
    const struct {
        const char *name;
        uint64_t value;
    } values[] = {
        {"FB_ID", framebuffer_id},
        {"CRTC_ID", pipeline->crtc_id},
        {"SRC_X", 0},
        {"SRC_Y", 0},
        {"SRC_W", width << 16},
        {"SRC_H", height << 16},
        {"CRTC_X", 0},
        {"CRTC_Y", 0},
        {"CRTC_W", width},
        {"CRTC_H", height},
        // The console turns the plane on an upside-down panel, but we turn the picture ourselves.
        {"rotation", DRM_MODE_ROTATE_0},
    };
    for (int i = 0; i < COUNT_OF(values); i++)
        set(commit, pipeline->plane_id, values[i].name, values[i].value);
}

static bool set_mode(Pipeline *pipeline, uint32_t framebuffer_id)
{
    int fd = pipeline->fd;
    if (drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
        return false;

    Commit commit = begin(fd);
    turn_off_outputs(&commit);
    pipeline->plane_id = turn_off_planes(&commit, pipeline);
    pipeline->framebuffer_property = property_find(fd, pipeline->plane_id, "FB_ID").id;
    pipeline->damage_property = property_find(fd, pipeline->plane_id, "FB_DAMAGE_CLIPS").id;

    drmModeCreatePropertyBlob(fd, &pipeline->mode, sizeof pipeline->mode, &commit.blob_id);
    set(&commit, pipeline->connector_id, "CRTC_ID", pipeline->crtc_id);
    set(&commit, pipeline->connector_id, "link-status", DRM_MODE_LINK_STATUS_GOOD);
    set(&commit, pipeline->crtc_id, "MODE_ID", commit.blob_id);
    set(&commit, pipeline->crtc_id, "ACTIVE", 1);
    show_on_plane(&commit, pipeline, framebuffer_id);
    return finish(&commit, DRM_MODE_ATOMIC_ALLOW_MODESET) && pipeline->framebuffer_property;
}

// The clips spare an SPI or USB panel from being sent the whole frame. They list all that changed
// in this buffer, not just since the last frame, because virtio-gpu keeps a copy of each buffer.
static bool flip(const Pipeline *pipeline, uint32_t framebuffer_id, const Damage *changed)
{
    Commit commit = begin(pipeline->fd);
    drmModeAtomicAddProperty(commit.request, pipeline->plane_id, pipeline->framebuffer_property,
                             framebuffer_id);

    struct drm_mode_rect clips[DAMAGE_MAX_RECTS] = {0};
    for (int i = 0; i < changed->count; i++) {
        Rect rect = changed->rects[i];
        clips[i] = (struct drm_mode_rect){rect.x, rect.y, rect_right(rect), rect_bottom(rect)};
    }
    if (pipeline->damage_property &&
        drmModeCreatePropertyBlob(pipeline->fd, clips, (size_t)changed->count * sizeof clips[0],
                                  &commit.blob_id) == 0)
        drmModeAtomicAddProperty(commit.request, pipeline->plane_id, pipeline->damage_property,
                                 commit.blob_id);
    return finish(&commit, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
}

const CommitMethod COMMIT_ATOMIC = {"atomic", set_mode, flip};
