#include "app/shell/pages.h"

namespace imprint {

std::vector<PageSpec> pageSpecs()
{
    using enum ToolKind;
    return {{Page::Start, "start", QObject::tr("Start"), {Tracks}, {"start"}, {}},
            {Page::Terrain, "terrain", QObject::tr("Terrain"), {Sculpt}, {"tool", "history"}, {"scene"}},
            {Page::Paint,
             "painting",
             QObject::tr("Paint"),
             {Paint, Erase, Paths},
             {"tool", "history"},
             {"layers"}},
            {Page::Brushes, "brushes", QObject::tr("Brushes"), {}, {}, {}},
            {Page::Ground,
             "ground",
             QObject::tr("Ground"),
             {Tracks, Actors},
             {"tool", "ground"},
             {"take", "probe"}},
            {Page::Water,
             "water",
             QObject::tr("Water"),
             {Ripples, Bodies, Outline, Flow},
             {"waterTool", "waterMaterial"},
             {"waters", "body", "take"}},
            {Page::Export, "exporting", QObject::tr("Export"), {Tracks, Ripples}, {"tier"}, {"export"}}};
}

PageSpec specOf(Page page)
{
    return pageSpecs()[static_cast<std::size_t>(page)];
}

Page pageOf(ToolKind tool)
{
    const std::vector<PageSpec> specs = pageSpecs();
    return std::find_if(specs.begin() + 1, specs.end(),
                        [tool](const PageSpec& spec) { return spec.has(tool); })
        ->page;
}

} // namespace imprint
