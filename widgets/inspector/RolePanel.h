#pragma once

#include "core/tools/LevelObjects.h"
#include "widgets/workspace/Workspace.h"

#include <QGridLayout>
#include <QWidget>

namespace railwright {

/// The part of the inspector that sets the roles of a level's objects. With objects selected, it offers the four roles.
/// With a level selected, it lists the level's rules, and takes a new one for any pattern of names.
class RolePanel : public QWidget {
public:
    explicit RolePanel(Workspace& workspace);

private:
    void refresh();
    void showObjects(QGridLayout& grid, const std::vector<LevelObject>& objects);
    void showRules(QGridLayout& grid, const Level& level);
    void setRoleOfSelection(Role role);
    void setRule(Id level, const std::string& name, std::optional<Role> role);

    Workspace& m_workspace;
    QWidget* m_page = nullptr;
};

} // namespace railwright
