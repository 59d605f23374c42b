function love.errorhandler(message)
  print(message)
  os.exit(1)
end

function love.load()
  local sheet, trial = require("sheet"), require("trial")
  local canvas = love.graphics.newCanvas(trial.width, trial.height, { dpiscale = 1 })
  canvas:renderTo(function()
    love.graphics.clear(0, 0, 0, 1)
    for _, shot in ipairs(trial) do
      sheet.draw(sheet.frameAt(shot.name, shot.time / 1000), shot.x, shot.y, shot.mirrored)
    end
  end)
  local file = assert(io.open("actual.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  print(("version %d.%d"):format(love.getVersion()))
  love.event.quit()
end
