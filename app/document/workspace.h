#pragma once

#include "app/document/autosave.h"
#include "app/document/brush_shelf.h"
#include "app/document/source_watcher.h"
#include "app/document/transport.h"
#include "model/export/brush_files.h"
#include "model/export/export.h"
#include "model/project/preset.h"

namespace imprint {

/// The document and the jobs that act on it: all that the editor does with files, without a widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Autosaves and the user's own brushes go in folders under `userFolder`.
    explicit Workspace(const Path& userFolder,
                       std::chrono::milliseconds autosaveInterval = std::chrono::seconds(30));

    static Path usualUserFolder();

    Document& document() { return m_document; }
    Transport& transport() { return m_transport; }
    JobQueue& jobs() { return m_jobs; }
    BrushShelf& shelf() { return m_shelf; }
    SourceWatcher& sourceWatcher() { return m_sourceWatcher; }
    Autosave& autosave() { return m_autosave; }

    // These replace the document, without asking.
    /// With one of sampleTakes(), or else with its usual take.
    void openSample(const std::string& take = {});
    void openFlat(dvec2 size);
    void recover(const Path& autosaved);

    /// A project, or a terrain file as a new project.
    void open(const Path& file);

    void openTerrain(const TerrainPtr& terrain);

    // These are edits, which can be undone.
    /// One that is slow; it runs in the background, and the editor takes no other meanwhile.
    void change(const QString& label, std::function<Project(const Project&, const Progress&)> make);
    void replaceTerrain(const TerrainPtr& terrain);
    /// Reads the terrain's file again, with the same options.
    void reloadTerrain();
    void setLayerTextures(const std::string& layer, const Path& folder);

    void rebuildTerrain(const ImportOptions& options);
    void setLayerTexture(const std::string& layer, EmbeddedFilePtr LayerTextures::* slot, const Path& file);
    /// A brush file, or a mesh or an image to bake.
    void importBrush(const Path& file);
    void clearTracks();

    /// `then` runs only if the save succeeds. If another program has changed the document's file, it is left
    /// alone
    /// and saveConflicted() follows, unless this `overwrites`.
    void save(const Path& file, std::function<void()> then = {}, bool overwrites = false);
    void savePreset(const Path& file, const Preset& preset);
    void saveBrush(const Path& file);
    /// `file` is the EXR, which the others lie beside.
    void exportBrush(const Path& file, const BrushOutputs& outputs);
    void saveScenario(const Path& file);
    /// Calls `writer` in the background, on a snapshot.
    void write(const Path& file, std::function<void(const Project&, const Progress&)> writer);
    /// By the project's own settings.
    void exportFiles();

    /// The project's name for the user.
    QString projectName() const;
    Path exportFolder(const ExportSettings& settings) const;
    /// `path` as export.folder holds it: relative, once the project has a file.
    std::string fromProjectFolder(const Path& path) const;
    /// The user's own presets.
    const Path& presetFolder() const { return m_presetFolder; }

signals:
    /// News for the status bar.
    void notice(const QString& message);
    void saveConflicted(const std::function<void()>& then);
    void terrainImported();
    void brushImported();

private:
    void replace(const QString& title, std::function<Project(const Progress&)> make, const Path& file,
                 bool isSafe, std::function<void()> then = {});
    void putTerrain(const QString& title, std::function<TerrainPtr(const Progress&)> make);
    void announceTerrain();

    Path m_presetFolder;
    std::map<Path, std::string> m_signatures; // of projects' files, as last read or written; the jobs' own
    Document m_document;
    Transport m_transport{m_document};
    SourceWatcher m_sourceWatcher{m_document};
    BrushShelf m_shelf;
    Autosave m_autosave;
    JobQueue m_jobs;
};

} // namespace imprint
