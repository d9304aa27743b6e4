#include "widgets/timeline/Timeline.h"

#include "widgets/controls/Theme.h"

#include <QMouseEvent>

namespace railwright {

Timeline::Timeline(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("timeline");
    setMinimumSize(120, 28);
    setFocusPolicy(Qt::ClickFocus);
    setStatusTip("Drag: scrub");
    connect(&workspace, &Workspace::changed, this, qOverload<>(&QWidget::update));
}

TimeAxis Timeline::axis() const {
    const double duration = m_workspace.state().duration();
    return {0, duration > 0 ? duration : 10, 10, width() - 10.0};
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const EditorState& state = m_workspace.state();
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter, axis(), rect(), state.project().settings->fps);
    paintPlayhead(painter, axis().xOf(state.time), height());
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        m_workspace.seek(axis().timeAt(event->position().x()));
}

} // namespace railwright
