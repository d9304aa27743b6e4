#pragma once

#include "widgets/inspector/FieldEditor.h"

#include <QComboBox>
#include <QLabel>

namespace railwright {

/// The panel that holds the camera view, with the choice of camera and aspect above the view and the FOV below.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    CameraPanel(Workspace& workspace, QWidget* view, const QList<QAction*>& tools, const QList<QAction*>& guides);

private:
    void showCameras(const EditorState& state);
    void showLens(const EditorState& state);
    void showFov(const EditorState& state);

    QComboBox* m_cameras = new QComboBox;
    FieldEditor* m_aspect;
    FieldEditor* m_fov;
    FieldEditor* m_axis;
    QLabel* m_hint;
    Shared<BuiltCamera> m_shown; ///< The camera whose lens the fields show and edit.
};

} // namespace railwright
