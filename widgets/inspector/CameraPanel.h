#pragma once

#include "widgets/inspector/FieldEditor.h"

#include <QComboBox>
#include <QLabel>

namespace railwright {

/// The camera view, under the choice of camera and aspect and over the FOV.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    CameraPanel(Workspace& workspace, QWidget* view, QAction* framing, const QList<QAction*>& guides);

private:
    void showCameras(const EditorState& state);
    void showLens(const EditorState& state);
    void showFov(const EditorState& state);

    QComboBox* m_cameras = new QComboBox;
    FieldEditor* m_aspect;
    FieldEditor* m_fov;
    FieldEditor* m_axis;
    QLabel* m_remark;
    Shared<BuiltCamera> m_shown; ///< Whose lens the fields are set to.
};

} // namespace railwright
