#include "runtime/view.h"

#include <malloc.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "scene/paint.h"

// What view_matches() paints on. Made when first needed, and kept, as it is needed for every frame.
struct Reference {
    Image *picture, *screen;
};

// Left to itself, glibc learns to put large pictures in the heap, which their holes then swell.
static void keep_pictures_out_of_the_heap(void)
{
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_TRIM_THRESHOLD, 512 << 10);
}

void view_finish(View *view)
{
    ui_destroy(view->ui);
    additions_finish(&view->additions);
    image_destroy(view->picture);
    if (view->reference) {
        image_destroy(view->reference->picture);
        image_destroy(view->reference->screen);
        free(view->reference);
    }
    scene_finish(&view->scene);
    scene_history_clear(&view->history);
    *view = (View){0};
}

void view_set_panel(View *view, Panel panel, const Settings *settings)
{
    view_finish(view);
    if (panel.size.width == 0)
        return;
    keep_pictures_out_of_the_heap();
    view->reference = xcalloc(1, sizeof *view->reference);
    view->rotation = rotation_sum(panel.orientation, (Rotation)settings->quarter_turns);
    Size size = rotate_size(panel.size, view->rotation);
    Size size_mm = settings->size_mm;
    if (size_mm.width == 0)
        size_mm = metrics_believable_size(panel.size, panel.size_mm);
    view->ui = ui_create(size, rotate_size(size_mm, view->rotation));
    additions_load(&view->additions, settings, view->ui);
    view->picture = image_create(size, FORMAT_XRGB8888);
}

Frame view_draw(View *view, const App *app, const Interaction *interaction, Micros now)
{
    const char *last_screen = view->scene.summary.screen;
    ui_build(view->ui, app, interaction, now, &view->scene);
    // The small pictures that a new screen pushes out of the caches leave holes in the heap.
    if (view->scene.summary.screen != last_screen)
        malloc_trim(0);
    Color veil = color_faded(0xff000000, view->darkening / 100.0);
    scene_add_shape(&view->scene, (Shape){rect_of_size(view->scene.size), veil, veil});
    Frame frame = {view->picture, view->rotation, scene_diff(&view->history, &view->scene)};
    view->painted_pixels += scene_paint(&view->scene, view->picture, &frame.damage);
    return frame;
}

bool view_matches(const View *view, const Image *screen, Error *error)
{
    Reference *reference = view->reference;
    if (!reference->picture) {
        reference->picture = image_create(view->picture->size, FORMAT_XRGB8888);
        reference->screen = image_create(screen->size, screen->format);
    }
    scene_paint_plainly(&view->scene, reference->picture);
    scanout_copy(reference->screen, reference->picture, rect_of_size(reference->picture->size),
                 view->rotation);
    Point where = {0};
    bool differs = image_differs(screen, reference->screen, &where);
    return !differs ||
           FAIL(error, "the frame differs from a full repaint at %d,%d", where.x, where.y);
}
