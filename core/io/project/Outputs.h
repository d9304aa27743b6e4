#pragma once

// What a command's output may be called, and which files it may replace. Each refusal is an Error that names the file.

#include "core/bake/Program.h"

namespace railwright {

/// Refuses a name whose ending belongs to another format than one of `endings`, such as "json". A name with no ending
/// is accepted, and so is one whose ending says nothing of a format, such as ".tmp".
void requireEnding(const std::string& output, const std::vector<std::string>& endings);

/// Refuses to overwrite the project's own file at `path`, or one of its levels, models or sounds.
void refuseToOverwrite(const Project& project, const std::string& path, const std::string& output);
/// Does the same, and also refuses a file that one of those was read with, any other project, a pipe and a device.
void refuseToExportOver(const Program& program, const std::string& path, const std::string& output);

/// Whether the path is a file that Railwright exported. Every export names its format in its first lines.
[[nodiscard]] bool isExportFile(const std::string& path);

/// The file to which a command writes a project that it has worked out. That may be the project that the command read,
/// a new file, or an earlier result from the same source that nobody has changed. The result carries a checksum, by
/// which a later run can tell.
class ResultFile {
public:
    /// Refuses any other file. `input` is the project that the command reads, if any, and `source` is the file that the
    /// result is made from.
    ResultFile(std::string path, const std::string& input, const std::string& source);

    void save(const Project& project) const;

private:
    [[nodiscard]] std::string checksumFor(const Project& project) const;
    [[nodiscard]] bool isUnchangedResult() const;

    std::string m_path;
    std::string m_source;
    bool m_isInput;
};

} // namespace railwright
