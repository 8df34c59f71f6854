<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>12</height>
  <width>12</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9900001287460327e-01</minHitRate>
    <maxFalseAlarm>2.5000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>400</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>2</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>41</maxWeakCount>
      <stageThreshold>-2.0746651291847229e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 4.8918865621089935e-02</internalNodes>
          <leafValues>
            9.2935860157012939e-01 5.5223882198333740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -9.1494329273700714e-02</internalNodes>
          <leafValues>
            7.8496575355529785e-01 2.0891781151294708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -1.0888792894547805e-04</internalNodes>
          <leafValues>
            4.2542132735252380e-01 -2.5078627467155457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.8189656734466553e-01</internalNodes>
          <leafValues>
            4.9662199616432190e-01 -2.0790028572082520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -4.2049642652273178e-02</internalNodes>
          <leafValues>
            4.3514537811279297e-01 -1.9318650662899017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 3.0179820954799652e-02</internalNodes>
          <leafValues>
            -1.6953808069229126e-01 4.6158304810523987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -3.6932736635208130e-02</internalNodes>
          <leafValues>
            3.9979100227355957e-01 -1.8114915490150452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 9.2505626380443573e-02</internalNodes>
          <leafValues>
            -1.7004311084747314e-01 4.9800089001655579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -1.7967662215232849e-01</internalNodes>
          <leafValues>
            5.6395155191421509e-01 -1.3241495192050934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 1.0444980114698410e-02</internalNodes>
          <leafValues>
            1.5290912985801697e-01 -6.5986019372940063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 2.0454771816730499e-02</internalNodes>
          <leafValues>
            1.4544035494327545e-01 -4.1193813085556030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -2.7206528931856155e-02</internalNodes>
          <leafValues>
            -4.9614763259887695e-01 1.2852212786674500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -2.3304644972085953e-02</internalNodes>
          <leafValues>
            -6.8302375078201294e-01 9.0439885854721069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 2.1906085312366486e-02</internalNodes>
          <leafValues>
            1.6564261913299561e-01 -3.7097996473312378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -6.8993885070085526e-03</internalNodes>
          <leafValues>
            -4.3732598423957825e-01 1.3839614391326904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -7.6270452700555325e-03</internalNodes>
          <leafValues>
            -4.5096242427825928e-01 1.1488422006368637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -1.4130374789237976e-01</internalNodes>
          <leafValues>
            5.9345066547393799e-01 -9.4516448676586151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 2.4515479803085327e-01</internalNodes>
          <leafValues>
            -5.6816086173057556e-02 8.0240869522094727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -2.3989121615886688e-01</internalNodes>
          <leafValues>
            5.8188831806182861e-01 -7.4620775878429413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -1.3054493069648743e-01</internalNodes>
          <leafValues>
            -3.4829282760620117e-01 1.6299839317798615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 1.0455412790179253e-02</internalNodes>
          <leafValues>
            9.0616539120674133e-02 -5.8093559741973877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 6.6078817471861839e-03</internalNodes>
          <leafValues>
            -2.1623902022838593e-01 2.9165014624595642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -4.3506789952516556e-03</internalNodes>
          <leafValues>
            -3.5643699765205383e-01 1.5379053354263306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 1.1599578894674778e-02</internalNodes>
          <leafValues>
            9.8631925880908966e-02 -5.6554865837097168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 5.0451802089810371e-03</internalNodes>
          <leafValues>
            1.7117163538932800e-01 -2.6842796802520752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 1.2841758318245411e-02</internalNodes>
          <leafValues>
            8.9942097663879395e-02 -5.3133249282836914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 7.4028049129992723e-04</internalNodes>
          <leafValues>
            1.8889510631561279e-01 -2.4272336065769196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 1.1622574180364609e-02</internalNodes>
          <leafValues>
            -1.5322841703891754e-01 3.2061797380447388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -2.8503715991973877e-02</internalNodes>
          <leafValues>
            8.0734902620315552e-01 -5.6698214262723923e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 2.4451903998851776e-02</internalNodes>
          <leafValues>
            -5.4261527955532074e-02 7.4879181385040283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 5.6368708610534668e-03</internalNodes>
          <leafValues>
            1.4473679661750793e-01 -3.2507860660552979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 3.4308083355426788e-02</internalNodes>
          <leafValues>
            1.6885375976562500e-01 -2.8397449851036072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 1.2393817305564880e-01</internalNodes>
          <leafValues>
            -8.4822759032249451e-02 7.8851902484893799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -1.4542660117149353e-01</internalNodes>
          <leafValues>
            -5.2715700864791870e-01 1.0856495052576065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 2.1097129583358765e-01</internalNodes>
          <leafValues>
            -9.4150081276893616e-02 7.4072456359863281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 7.2924666106700897e-02</internalNodes>
          <leafValues>
            -6.9593034684658051e-02 5.3883600234985352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 4.2975088581442833e-03</internalNodes>
          <leafValues>
            1.3095107674598694e-01 -3.1374743580818176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 8.0180112272500992e-03</internalNodes>
          <leafValues>
            -1.7617756128311157e-01 2.3586195707321167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -1.8654663860797882e-01</internalNodes>
          <leafValues>
            5.8841013908386230e-01 -9.5654442906379700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 3.3553149551153183e-02</internalNodes>
          <leafValues>
            -5.6802179664373398e-02 7.6254129409790039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -1.9781958311796188e-02</internalNodes>
          <leafValues>
            -5.4779660701751709e-01 9.7635276615619659e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>56</maxWeakCount>
      <stageThreshold>-2.6240372657775879e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 39 2.2992733865976334e-02</internalNodes>
          <leafValues>
            9.2915689945220947e-01 6.5274727344512939e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -2.6287477463483810e-02</internalNodes>
          <leafValues>
            7.5167948007583618e-01 2.4239921569824219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 6.9205686450004578e-03</internalNodes>
          <leafValues>
            -2.0491905510425568e-01 3.4752088785171509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 3.9734456688165665e-02</internalNodes>
          <leafValues>
            -2.7142950892448425e-01 3.0073270201683044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 1.6743901371955872e-01</internalNodes>
          <leafValues>
            -1.8353222310543060e-01 4.3037927150726318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 1.4000087976455688e-02</internalNodes>
          <leafValues>
            7.0915549993515015e-02 -6.8353718519210815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 3.8516022264957428e-02</internalNodes>
          <leafValues>
            -1.6247586905956268e-01 3.8358905911445618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -7.5894802808761597e-02</internalNodes>
          <leafValues>
            3.1628829240798950e-01 -1.4995861053466797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 4.2296824976801872e-03</internalNodes>
          <leafValues>
            1.6706499457359314e-01 -3.7363263964653015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 3.0179820954799652e-02</internalNodes>
          <leafValues>
            -1.4627681672573090e-01 4.4852229952812195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -1.5529053285717964e-02</internalNodes>
          <leafValues>
            -3.6678838729858398e-01 1.5263025462627411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -1.9662720151245594e-03</internalNodes>
          <leafValues>
            -2.7794951200485229e-01 1.5988664329051971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -1.6670888662338257e-01</internalNodes>
          <leafValues>
            8.0070853233337402e-01 -6.3778527081012726e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 1.1015560477972031e-02</internalNodes>
          <leafValues>
            1.6793355345726013e-01 -3.1674447655677795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -1.1593864299356937e-02</internalNodes>
          <leafValues>
            -4.1237494349479675e-01 1.5441864728927612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 9.1200079768896103e-03</internalNodes>
          <leafValues>
            1.4984570443630219e-01 -2.8935125470161438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -5.2294628694653511e-03</internalNodes>
          <leafValues>
            -3.6191087961196899e-01 1.4795872569084167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -2.0491192117333412e-02</internalNodes>
          <leafValues>
            -5.4786306619644165e-01 7.9579435288906097e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -6.3803228549659252e-03</internalNodes>
          <leafValues>
            -3.0567100644111633e-01 1.4159770309925079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -2.6987636089324951e-01</internalNodes>
          <leafValues>
            5.6488621234893799e-01 -8.6489990353584290e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 5.5316217243671417e-02</internalNodes>
          <leafValues>
            -1.2500311434268951e-01 3.5655021667480469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -2.5692529976367950e-02</internalNodes>
          <leafValues>
            4.3097659945487976e-01 -1.2121094018220901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -2.0749652758240700e-02</internalNodes>
          <leafValues>
            4.2270991206169128e-01 -1.1202996224164963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 -1.0275357961654663e-01</internalNodes>
          <leafValues>
            7.6079612970352173e-01 -6.2305051833391190e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -6.8284474313259125e-02</internalNodes>
          <leafValues>
            6.2862914800643921e-01 -6.1135586351156235e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 2.1098040044307709e-02</internalNodes>
          <leafValues>
            1.0621426999568939e-01 -4.4285443425178528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -7.3944022879004478e-03</internalNodes>
          <leafValues>
            -4.1239157319068909e-01 9.6733286976814270e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 5.1244972273707390e-03</internalNodes>
          <leafValues>
            1.6087540984153748e-01 -4.2543306946754456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 8.0717708915472031e-03</internalNodes>
          <leafValues>
            -1.5775503218173981e-01 2.4254348874092102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -6.6717609763145447e-02</internalNodes>
          <leafValues>
            3.4178626537322998e-01 -1.2468675523996353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 8.4432363510131836e-02</internalNodes>
          <leafValues>
            8.2463368773460388e-02 -4.6486070752143860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 1.0951811447739601e-02</internalNodes>
          <leafValues>
            8.3975829184055328e-02 -5.2497899532318115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -6.4020410180091858e-02</internalNodes>
          <leafValues>
            -6.7609107494354248e-01 5.9565827250480652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -2.0538987591862679e-03</internalNodes>
          <leafValues>
            -2.3801404237747192e-01 2.1630591154098511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 2.2081616334617138e-03</internalNodes>
          <leafValues>
            1.8970592319965363e-01 -2.2521387040615082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -2.1100910380482674e-02</internalNodes>
          <leafValues>
            -2.9956200718879700e-01 1.4016054570674896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 1.4696213603019714e-01</internalNodes>
          <leafValues>
            -1.1713033169507980e-01 4.3994814157485962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 9.8988469690084457e-03</internalNodes>
          <leafValues>
            1.4969354867935181e-01 -2.7962112426757812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -1.2787859886884689e-02</internalNodes>
          <leafValues>
            -2.8789684176445007e-01 1.6189071536064148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -1.1507130227982998e-02</internalNodes>
          <leafValues>
            -3.3502340316772461e-01 1.2917757034301758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -6.9160155951976776e-02</internalNodes>
          <leafValues>
            5.8060830831527710e-01 -7.9430617392063141e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 1.3445802032947540e-02</internalNodes>
          <leafValues>
            1.1923529207706451e-01 -3.8056442141532898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 1.1356877535581589e-01</internalNodes>
          <leafValues>
            -9.5105394721031189e-02 6.8536967039108276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 3.3889245241880417e-03</internalNodes>
          <leafValues>
            2.5496610999107361e-01 -2.4380059540271759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 5.2268862724304199e-02</internalNodes>
          <leafValues>
            -7.1791969239711761e-02 4.9368840456008911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 4.7683693468570709e-02</internalNodes>
          <leafValues>
            -7.8748598694801331e-02 7.0263934135437012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -1.1451901867985725e-02</internalNodes>
          <leafValues>
            -2.3429344594478607e-01 2.2828064858913422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -2.5107609108090401e-02</internalNodes>
          <leafValues>
            2.6757860183715820e-01 -1.4477474987506866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -4.2711049318313599e-02</internalNodes>
          <leafValues>
            4.8103496432304382e-01 -8.2230962812900543e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -4.1340552270412445e-02</internalNodes>
          <leafValues>
            -4.7362571954727173e-01 9.1612920165061951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -9.0668853372335434e-03</internalNodes>
          <leafValues>
            -4.3241593241691589e-01 9.2611037194728851e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 1.3108961284160614e-02</internalNodes>
          <leafValues>
            1.4734782278537750e-01 -3.1431683897972107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -4.6594548039138317e-03</internalNodes>
          <leafValues>
            2.6163378357887268e-01 -1.8887516856193542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 8.6023837327957153e-02</internalNodes>
          <leafValues>
            -8.1193722784519196e-02 5.7853549718856812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 1.0209745727479458e-02</internalNodes>
          <leafValues>
            1.0435672849416733e-01 -5.3330397605895996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -5.7641780003905296e-03</internalNodes>
          <leafValues>
            -3.1477367877960205e-01 1.3690948486328125e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          2 1 8 6 -1.</_>
        <_>
          2 3 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 6 -1.</_>
        <_>
          7 3 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 5 2 2.</_>
        <_>
          7 8 5 2 -1.</_>
        <_>
          1 6 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 6 6 -1.</_>
        <_>
          8 3 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 6 2 -1.</_>
        <_>
          2 3 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 4 4 -1.</_>
        <_>
          3 1 2 2 2.</_>
        <_>
          5 3 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 6 4 -1.</_>
        <_>
          2 7 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 6 6 -1.</_>
        <_>
          4 6 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 5 2 2.</_>
        <_>
          6 10 5 2 -1.</_>
        <_>
          0 10 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 2 2 -1.</_>
        <_>
          10 10 1 1 2.</_>
        <_>
          11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 8 2 -1.</_>
        <_>
          1 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 9 2 -1.</_>
        <_>
          2 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 2 -1.</_>
        <_>
          8 10 2 1 2.</_>
        <_>
          10 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 2 2 -1.</_>
        <_>
          4 8 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 2 2 -1.</_>
        <_>
          6 10 1 1 2.</_>
        <_>
          7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 2 2 -1.</_>
        <_>
          7 10 1 1 2.</_>
        <_>
          8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 2 6 7 2.</_>
        <_>
          3 0 6 7 -1.</_>
        <_>
          3 4 6 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 2 8 2.</_>
        <_>
          1 4 2 8 -1.</_>
        <_>
          7 4 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 3 8 2.</_>
        <_>
          1 3 3 8 -1.</_>
        <_>
          5 3 3 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 6 6 -1.</_>
        <_>
          5 2 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 2 2 -1.</_>
        <_>
          10 0 1 1 2.</_>
        <_>
          11 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 3 1 -1.</_>
        <_>
          3 7 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 5 2 2 -1.</_>
        <_>
          10 5 1 1 2.</_>
        <_>
          11 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 1 8 -1.</_>
        <_>
          8 2 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 2 2 -1.</_>
        <_>
          6 2 1 1 2.</_>
        <_>
          7 3 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 6 2 -1.</_>
        <_>
          6 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 4 1 -1.</_>
        <_>
          5 9 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 3 3 2 -1.</_>
        <_>
          2 4 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 2 2 -1.</_>
        <_>
          3 4 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 9 6 -1.</_>
        <_>
          1 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 1 8 2.</_>
        <_>
          5 0 1 8 -1.</_>
        <_>
          3 0 1 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 4 9 -1.</_>
        <_>
          2 5 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 2 10 -1.</_>
        <_>
          1 0 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 8 2 -1.</_>
        <_>
          8 0 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 2 1 -1.</_>
        <_>
          1 2 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 6 2 -1.</_>
        <_>
          2 0 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 10 8 2 -1.</_>
        <_>
          8 3 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 1 1 2.</_>
        <_>
          4 3 1 1 -1.</_>
        <_>
          0 11 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 1 1 -1.</_>
        <_>
          4 6 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 9 6 -1.</_>
        <_>
          1 3 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 3 8 2 2.</_>
        <_>
          4 3 8 2 -1.</_>
        <_>
          0 3 8 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 6 1 -1.</_>
        <_>
          5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 7 1 2.</_>
        <_>
          2 8 7 1 -1.</_>
        <_>
          2 4 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 3 6 6 -1.</_>
        <_>
          9 7 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 2 2 -1.</_>
        <_>
          0 6 1 1 2.</_>
        <_>
          1 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 2 3 -1.</_>
        <_>
          8 0 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 8 6 -1.</_>
        <_>
          3 7 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 8 2 -1.</_>
        <_>
          4 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 1 2 -1.</_>
        <_>
          8 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 3 6 -1.</_>
        <_>
          3 4 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 4 2 -1.</_>
        <_>
          6 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 3 2 -1.</_>
        <_>
          7 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 5 2 -1.</_>
        <_>
          5 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 2 1 -1.</_>
        <_>
          11 2 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 4 2 -1.</_>
        <_>
          3 0 2 1 2.</_>
        <_>
          5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 2 2 -1.</_>
        <_>
          1 7 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 6 8 -1.</_>
        <_>
          5 5 3 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 2 6 -1.</_>
        <_>
          8 5 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 4 1 -1.</_>
        <_>
          8 2 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 1 1 2.</_>
        <_>
          4 7 1 1 -1.</_>
        <_>
          0 1 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 3 6 -1.</_>
        <_>
          1 2 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 1 3 2.</_>
        <_>
          11 3 1 3 -1.</_>
        <_>
          3 9 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 2 4 -1.</_>
        <_>
          9 6 1 2 2.</_>
        <_>
          10 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 2 -1.</_>
        <_>
          0 0 1 1 2.</_>
        <_>
          1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 2 5 2.</_>
        <_>
          9 1 2 5 -1.</_>
        <_>
          9 1 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 2 7 2.</_>
        <_>
          2 5 2 7 -1.</_>
        <_>
          4 1 2 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 4 2 -1.</_>
        <_>
          8 4 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 2 2 -1.</_>
        <_>
          10 7 1 1 2.</_>
        <_>
          11 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 7 4 -1.</_>
        <_>
          0 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 2 4 -1.</_>
        <_>
          9 5 1 2 2.</_>
        <_>
          10 7 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 2 2 -1.</_>
        <_>
          0 3 1 1 2.</_>
        <_>
          1 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 4 -1.</_>
        <_>
          0 8 4 2 2.</_>
        <_>
          4 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 4 2 8 2.</_>
        <_>
          0 0 2 8 -1.</_>
        <_>
          2 0 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 2 -1.</_>
        <_>
          11 6 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 2 8 -1.</_>
        <_>
          10 1 1 4 2.</_>
        <_>
          11 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 2 4 -1.</_>
        <_>
          1 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 2 6 -1.</_>
        <_>
          8 3 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 4 2 -1.</_>
        <_>
          5 10 2 1 2.</_>
        <_>
          7 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 2 -1.</_>
        <_>
          0 0 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 2 4 -1.</_>
        <_>
          4 8 1 2 2.</_>
        <_>
          5 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 2 6 -1.</_>
        <_>
          8 2 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 9 2 -1.</_>
        <_>
          1 8 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 3 6 -1.</_>
        <_>
          5 3 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 1 3 2 -1.</_>
        <_>
          3 1 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 3 1 3 -1.</_>
        <_>
          10 5 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 1 2 -1.</_>
        <_>
          2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 6 2 -1.</_>
        <_>
          3 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 2 3 -1.</_>
        <_>
          8 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 4 4 -1.</_>
        <_>
          7 2 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 1 2 2 -1.</_>
        <_>
          0 1 1 1 2.</_>
        <_>
          1 2 1 1 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
