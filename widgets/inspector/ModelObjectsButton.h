#pragma once

#include "widgets/workspace/Workspace.h"

#include <QPushButton>

namespace railwright {

/// Opens a list of the objects of the selected subject's model, in which each can be shown or left out.
class ModelObjectsButton : public QPushButton {
public:
    explicit ModelObjectsButton(Workspace& workspace);
};

} // namespace railwright
