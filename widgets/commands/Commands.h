#pragma once

// These functions add the editor's commands to the list, one menu at a time.

#include "widgets/commands/CommandList.h"
#include "widgets/link/AutoExport.h"
#include "widgets/link/LiveLink.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/CheckJobs.h"
#include "widgets/workspace/DriveMode.h"
#include "widgets/workspace/FloorTrialJob.h"
#include "widgets/workspace/ImportExportJobs.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

void addFileCommands(CommandList& list, const Workspace& workspace, ProjectFiles& files);
void addExportCommands(CommandList& list, QWidget* window, Workspace& workspace, const ProjectFiles& files,
                       ImportExportJobs& fileJobs);
void addEditCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addAddCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addRailCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addViewCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addPlayCommands(CommandList& list, Workspace& workspace, DriveMode& driveMode);
void addCheckCommands(CommandList& list, Workspace& workspace, CheckJobs& checkJobs, ProposalJob& proposals);
void addComposeCommands(CommandList& list, Workspace& workspace, Viewport& viewport, ProposalJob& proposals);
void addLinkCommands(CommandList& list, Workspace& workspace, LiveLink& link, AutoExport& autoExport);
/// Asks whether to keep any play that is being recorded. Returns whether the project may be closed.
[[nodiscard]] bool settleRecording(QWidget* window, LiveLink& link);
/// Asks the user to save a project that has no file, because a game has sent a level. Returns whether they did.
[[nodiscard]] bool saveForSentLevel(QWidget* window, ProjectFiles& files);
void addPlaceCommands(CommandList& list, Workspace& workspace, Viewport& viewport, FloorTrialJob& trials);
void addShotCommands(CommandList& list, Workspace& workspace);
void addTrimCommands(CommandList& list, Workspace& workspace);
void addSharingCommands(CommandList& list, QWidget* window, Workspace& workspace, ProjectFiles& files);
void addDirectorCommands(CommandList& list, Workspace& workspace, Viewport& viewport);
void addStagingCommands(CommandList& list, Workspace& workspace, Viewport& viewport, const ProjectFiles& files,
                        ImportExportJobs& fileJobs);

/// Returns a function for a command to run, which applies the edit that `make` builds from the viewport's tool context.
[[nodiscard]] inline std::function<void()> editing(Workspace& workspace, Viewport& viewport,
                                                   std::function<Edit(const ToolContext&)> make) {
    return
        [&workspace, &viewport, make = std::move(make)] { workspace.apply([&] { return make(viewport.context()); }); };
}

} // namespace railwright
