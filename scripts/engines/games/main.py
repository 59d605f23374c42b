import json
import os

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
import sheet

with open("trial.json", encoding="utf-8") as file:
    trial = json.load(file)
screen = pygame.display.set_mode((trial["width"], trial["height"]))
images = sheet.load_pages() if hasattr(sheet, "load_pages") else sheet.load_sheet()
for shot in trial["shots"]:
    frame = sheet.frame_at(shot["name"], shot["time"])
    sheet.draw_frame(screen, images, frame, (shot["x"], shot["y"]), shot["mirrored"])
pygame.image.save(screen, "actual.png")
print("version", pygame.version.ver)
