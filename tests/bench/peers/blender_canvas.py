"""Times a Blender Dynamic Paint canvas of 20 m, for 60 frames at 30 a second after the one that sets it up.

    xvfb-run -a blender --factory-startup -P blender_canvas.py -- OUT_DIR tracks|ripples

tracks: 16 ellipsoids of 0.30 x 0.12 x 0.12 m walk their circles at 1.5 m/s on 1024² snow that refills, each
sinking 5 cm every 12 frames. ripples: 4 half-sunk balls of radius 0.3 m circle at 3 m/s on 512² water.
The canvas is an image, which is the faster of Blender's two kinds. Prints one JSON line.
"""
import json
import math
import os
import sys
import time

import bpy
import numpy as np

SIZE = 20
FRAMES = 60


def add_dynamic_paint(obj, kind):
    modifier = obj.modifiers.new("paint", "DYNAMIC_PAINT")
    modifier.ui_type = kind
    bpy.ops.dpaint.type_toggle(type=kind)
    return modifier


def add_brush(half_sizes, radius, start_angle, speed, height_at):
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=2, radius=1)
    brush = bpy.context.object
    brush.scale = half_sizes
    add_dynamic_paint(brush, "BRUSH").brush_settings.paint_source = "VOLUME"
    for frame in range(1, FRAMES + 2):
        angle = start_angle + speed * frame / 30 / radius
        brush.location = (radius * math.cos(angle), radius * math.sin(angle), height_at(frame))
        brush.rotation_euler.z = angle + math.pi / 2
        brush.keyframe_insert("location", frame=frame)
        brush.keyframe_insert("rotation_euler", frame=frame)


def add_canvas(kind, resolution):
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=1, y_subdivisions=1, size=SIZE, calc_uvs=True)
    surface = add_dynamic_paint(bpy.context.object, "CANVAS").canvas_settings.canvas_surfaces[0]
    surface.surface_format = "IMAGE"
    surface.surface_type = kind
    surface.frame_end = FRAMES + 1
    surface.use_antialiasing = False
    surface.image_resolution = resolution
    return surface


def tracks():
    for index in range(16):
        add_brush((0.15, 0.06, 0.06), SIZE * (0.1 + 0.35 * index / 16), 2.4 * index, 1.5,
                  lambda frame: 0.01 + 0.09 * (1 - math.cos(2 * math.pi * (frame + index) / 12)))
    surface = add_canvas("DISPLACE", 1024)
    surface.displace_type = "DEPTH"
    surface.use_dissolve, surface.use_dissolve_log, surface.dissolve_speed = True, True, 250
    return surface


def ripples():
    for index in range(4):
        add_brush((0.3, 0.3, 0.3), SIZE * (0.15 + 0.25 * index / 4), math.pi * index / 2, 3, lambda frame: 0)
    surface = add_canvas("WAVE", 512)
    surface.wave_speed = 0.4
    return surface


def bake(surface, folder):
    """The bake is a window job, so it is timed from the files it writes."""
    surface.image_output_path = folder
    surface.image_fileformat = "OPENEXR"
    surface.output_name_a, surface.use_output_a = "frame", True
    first, last = (os.path.join(folder, f"frame{n:04d}.exr") for n in (1, FRAMES + 1))
    for area in bpy.context.screen.areas:  # keep a software viewport off the cores
        if area.type == "VIEW_3D":
            area.type = "INFO"
    start = time.time()
    bpy.ops.dpaint.bake()

    def poll():
        if not os.path.exists(last) or not start < os.path.getmtime(last) < time.time() - 1:
            return 0.5
        try:
            values = np.array(bpy.data.images.load(last).pixels[:], "f4")[::4]
            print(json.dumps({"peer": "blender_canvas", "blender": bpy.app.version_string,
                              "seconds_per_frame": (os.path.getmtime(last) - os.path.getmtime(first)) / FRAMES,
                              "moved_samples": int((abs(values - np.median(values)) > 1e-3).sum())}), flush=True)
        finally:
            bpy.ops.wm.quit_blender()

    bpy.app.timers.register(poll)


def main():
    folder, job = sys.argv[sys.argv.index("--") + 1:]
    os.makedirs(folder, exist_ok=True)
    bpy.data.batch_remove(list(bpy.data.objects))
    bpy.context.scene.render.fps = 30
    bpy.context.scene.frame_set(0)
    bake({"tracks": tracks, "ripples": ripples}[job](), os.path.abspath(folder))


main()
