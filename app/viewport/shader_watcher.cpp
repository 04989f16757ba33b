#include "app/viewport/shader_watcher.h"

#include "model/core/parallel.h"
#include "renderer/gpu/shader_code.h"

#include <QDir>

namespace imprint {
namespace {

bool isStage(const QString& file)
{
    return file.endsWith(".comp") || file.endsWith(".vert") || file.endsWith(".frag");
}

} // namespace

ShaderWatcher::ShaderWatcher(Path folder) : m_folder(std::move(folder))
{
    m_watcher.addPaths(sources());
    m_calm.setSingleShot(true);
    m_calm.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        m_stale.insert(file);
        m_calm.start();
    });
    connect(&m_calm, &QTimer::timeout, this, &ShaderWatcher::compile);
    connect(&m_jobs, &JobQueue::failed, this,
            [this](const QString&, const QString& message) { emit failed(message); });
}

QStringList ShaderWatcher::sources() const
{
    QStringList files;
    for (const char* part : {"common", "scene", "simulation"}) {
        for (const QFileInfo& file : QDir(toQString(m_folder / part)).entryInfoList(QDir::Files)) {
            files << file.filePath();
        }
    }
    return files;
}

void ShaderWatcher::compile()
{
    m_watcher.addPaths(m_stale.values()); // an editor that replaces a file ends its watch
    QStringList stages = std::ranges::all_of(m_stale, isStage) ? m_stale.values() : sources();
    stages.removeIf(std::not_fn(isStage));
    m_jobs.run({}, [this, stages, folder = m_folder, stale = m_stale](const Progress& progress) {
        std::vector<ShaderCode> codes(stages.size());
        parallelFor(
            static_cast<int>(stages.size()),
            [&](int index) {
                codes[index] = compileShader(toPath(stages[index]), {"-O", "-I", toText(folder)});
            },
            progress);
        return [=, this] {
            for (qsizetype index = 0; index < stages.size(); ++index) {
                replaceShader(QDir(toQString(folder)).relativeFilePath(stages[index]).toStdString(),
                              codes[index]);
            }
            if (!m_calm.isActive()) {
                m_stale -= stale;
            }
            emit replaced();
        };
    });
}

} // namespace imprint
