#pragma once

// Every command, a menu at a time.

#include "widgets/commands/CommandList.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Driver.h"
#include "widgets/workspace/ProjectFiles.h"
#include "widgets/workspace/Reviewer.h"
#include "widgets/workspace/Transfers.h"

namespace railwright {

void addFileCommands(CommandList& list, const Workspace& workspace, ProjectFiles& files);
void addExportCommands(CommandList& list, QWidget* window, Workspace& workspace, const ProjectFiles& files,
                       Transfers& transfers);
void addEditCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addAddCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addRailCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addViewCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addPlayCommands(CommandList& list, Workspace& workspace, Driver& driver);
void addCheckCommands(CommandList& list, Workspace& workspace, Reviewer& reviewer);
void addShotCommands(CommandList& list, Workspace& workspace);

/// What a command runs to make one edit out of the viewport's situation.
[[nodiscard]] inline std::function<void()> editing(Workspace& workspace, Viewport& viewport,
                                                   std::function<Edit(const Situation&)> make) {
    return [&workspace, &viewport, make = std::move(make)] {
        workspace.apply([&] { return make(viewport.situation()); });
    };
}

} // namespace railwright
