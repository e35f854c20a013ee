#include "ui/widgets/desk.h"

#include "ui/layout.h"

Desk desk_arrange(const Canvas *canvas, Rect area, double extra_ems, int button_rows)
{
    const Metrics *metrics = &canvas->metrics;
    Desk desk = {0};
    int buttons = button_rows * (metrics->button + metrics->gap) - metrics->gap;
    enum { BOARD_ROW = 1 };
    StackRow rows[] = {
        {&desk.speech, em(canvas, metrics->cramped ? 3.2 : 6),
         em(canvas, metrics->landscape ? 19 : 10)},
        [BOARD_ROW] = {&desk.board},
        {&desk.extra, em(canvas, extra_ems / 2), em(canvas, extra_ems)},
        {&desk.buttons, buttons, metrics->compact || button_rows > 1 ? buttons : em(canvas, 4.3)},
    };
    if (metrics->landscape) {
        int gutter = canvas_gutter(canvas);
        int side = MIN(area.height, canvas_widest_board(canvas));
        area = layout_at_most(area, (Size){side + gutter + em(canvas, 26), side});
        desk.board = take_left(&area, side, gutter);
    } else {
        int others = stack_least_height(rows, COUNT_OF(rows), metrics->gap) + metrics->gap;
        rows[BOARD_ROW].least = MIN(area.width, area.height - others);
    }
    stack_arrange(rows, COUNT_OF(rows), area, metrics->gap);
    return desk;
}
