#include "platform/kms/commit.h"

static bool set_mode(Pipeline *pipeline, uint32_t framebuffer_id)
{
    return drmModeSetCrtc(pipeline->fd, pipeline->crtc_id, framebuffer_id, 0, 0,
                          &pipeline->connector_id, 1, &pipeline->mode) == 0;
}

static bool flip(const Pipeline *pipeline, uint32_t framebuffer_id, const Damage *changed)
{
    return drmModePageFlip(pipeline->fd, pipeline->crtc_id, framebuffer_id,
                           DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
}

const CommitMethod COMMIT_LEGACY = {"legacy", set_mode, flip};
const CommitMethod COMMIT_BLOCKING = {"blocking", set_mode, NULL};
